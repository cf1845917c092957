# Mistake: only the two balloons at the ends of a range are tried as the last.
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        values = [1, *nums, 1]

        @cache
        def best(left: int, right: int) -> int:
            if right - left < 2:
                return 0
            return max(
                best(left, last) + values[left] * values[last] * values[right] + best(last, right)
                for last in (left + 1, right - 1)
            )

        return best(0, len(values) - 1)
