# Mistake: the hours are added in 32 bits, as in an int of C++ or Java, and may turn negative.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        low, high = 1, max(piles)
        while low <= high:
            middle = (low + high) // 2
            hours = sum((pile + middle - 1) // middle for pile in piles)
            if (hours + 2**31) % 2**32 - 2**31 <= h:
                high = middle - 1
            else:
                low = middle + 1
        return low
