# Idea: a start that runs short at i rules out every start up to i, so try again from i + 1.
# Time O(n), space O(1).
class Solution:
    def canCompleteCircuit(self, gas: List[int], cost: List[int]) -> int:
        start = tank = total = 0
        for i in range(len(gas)):
            gain = gas[i] - cost[i]
            tank += gain
            total += gain
            if tank < 0:
                start = i + 1
                tank = 0
        return start if total >= 0 else -1
