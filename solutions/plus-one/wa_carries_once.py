# Mistake: the carry moves only one place, where it may make another 10.
class Solution:
    def plusOne(self, digits: List[int]) -> List[int]:
        if all(digit == 9 for digit in digits):
            return [1] + [0] * len(digits)
        digits[-1] += 1
        if digits[-1] == 10:
            digits[-1] = 0
            digits[-2] += 1
        return digits
