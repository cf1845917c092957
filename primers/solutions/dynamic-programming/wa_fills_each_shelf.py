# Mistake: it fills each shelf, instead of trying every size.
class Solution:
    def lowestBookcase(self, heights: List[int], k: int) -> int:
        return sum(max(heights[i : i + k]) for i in range(0, len(heights), k))
