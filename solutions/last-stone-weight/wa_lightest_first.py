# Mistake: the weights are not negated, so the heap gives the two lightest stones.
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        heapify(stones)
        while len(stones) > 1:
            difference = abs(heappop(stones) - heappop(stones))
            if difference:
                heappush(stones, difference)
        return stones[0] if stones else 0
