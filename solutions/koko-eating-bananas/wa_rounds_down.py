# Mistake: the division rounds down, so the last few bananas of a pile take no time.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum(pile // speed for pile in piles)

        low, high = 1, max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
