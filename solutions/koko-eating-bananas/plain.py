# Idea: a higher speed never takes longer, so binary search for the first speed that is enough.
# Time O(n log M) for a largest pile of M, space O(1).
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        low, high = 1, max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
