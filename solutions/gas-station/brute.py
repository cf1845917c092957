# Idea: drive from each station in turn, until the tank runs short or the lap is complete.
# Time O(n^2), space O(1).
class Solution:
    def canCompleteCircuit(self, gas: List[int], cost: List[int]) -> int:
        n = len(gas)
        for start in range(n):
            tank = 0
            for step in range(n):
                i = (start + step) % n
                tank += gas[i] - cost[i]
                if tank < 0:
                    break
            if tank >= 0:
                return start
        return -1
