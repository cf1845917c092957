# Mistake: the bananas are spread evenly over the hours, as if piles could share an hour.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        return (sum(piles) + h - 1) // h
