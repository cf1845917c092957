# Mistake: arriving with exactly no fuel counts as running out.
class Solution:
    def canCompleteCircuit(self, gas: List[int], cost: List[int]) -> int:
        start = tank = 0
        for i in range(len(gas)):
            tank += gas[i] - cost[i]
            if tank <= 0:
                start, tank = i + 1, 0
        return start if sum(gas) >= sum(cost) else -1
