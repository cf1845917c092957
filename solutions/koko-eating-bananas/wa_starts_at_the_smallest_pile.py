# Mistake: the search starts at the smallest pile, although a lower speed may be enough.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        low, high = min(piles), max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
