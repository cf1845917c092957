# Idea: let the tank go negative on a lap from station 0, and start where it is lowest.
# Time O(n), space O(1).
class Solution:
    def canCompleteCircuit(self, gas: List[int], cost: List[int]) -> int:
        start = lowest = total = 0
        for i in range(len(gas)):
            if total < lowest:
                start, lowest = i, total
            total += gas[i] - cost[i]
        return start if total >= 0 else -1
