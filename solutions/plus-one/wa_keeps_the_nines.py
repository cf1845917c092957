# Mistake: a 9 passes the carry on, but is not turned into 0.
class Solution:
    def plusOne(self, digits: List[int]) -> List[int]:
        for i in reversed(range(len(digits))):
            if digits[i] < 9:
                digits[i] += 1
                return digits
        return [1] + [0] * len(digits)
