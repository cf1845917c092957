# Mistake: it starts after the lowest running sum, but does not go from the last station to 0.
class Solution:
    def canCompleteCircuit(self, gas: List[int], cost: List[int]) -> int:
        sums = list(accumulate(got - used for got, used in zip(gas, cost)))
        return sums.index(min(sums)) + 1 if sums[-1] >= 0 else -1
