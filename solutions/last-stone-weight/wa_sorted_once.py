# Mistake: the stones are sorted only once, so a new stone is always taken for the heaviest.
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            difference = abs(stones.pop() - stones.pop())
            if difference:
                stones.append(difference)
        return stones[0] if stones else 0
