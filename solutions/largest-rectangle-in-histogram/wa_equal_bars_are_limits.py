# Mistake: both passes stop at a bar of the same height.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        def limits(order: range, outside: int) -> Dict[int, int]:
            limit, rising = {}, []
            for bar in order:
                while rising and heights[rising[-1]] > heights[bar]:
                    rising.pop()
                limit[bar] = rising[-1] if rising else outside
                rising.append(bar)
            return limit

        n = len(heights)
        left, right = limits(range(n), -1), limits(range(n - 1, -1, -1), n)
        return max(heights[bar] * (right[bar] - left[bar] - 1) for bar in range(n))
