# Idea: move the last digit of x to the end of the result, and test for overflow before each move.
# Time O(log |x|), space O(1).
LIMIT = 2147483647 // 10


class Solution:
    def reverse(self, x: int) -> int:
        result = 0
        while x != 0:
            # At LIMIT itself, the digit to come is the first one of x. It is 1 or 2, and fits.
            if result > LIMIT or result < -LIMIT:
                return 0
            # This rounds towards 0, while x // 10 would round down.
            rest = int(x / 10)
            digit = x - rest * 10
            result = result * 10 + digit
            x = rest
        return result
