# Idea: join the digits into one of Python's unbounded integers, add 1, and split the sum.
# Time O(n^2), space O(n).
class Solution:
    def plusOne(self, digits: List[int]) -> List[int]:
        number = int("".join(map(str, digits)))
        return [int(digit) for digit in str(number + 1)]
