# Idea: from the right, nines become zeros, and the first other digit takes the carry.
# Time O(n), space O(1) apart from the result.
class Solution:
    def plusOne(self, digits: List[int]) -> List[int]:
        for i in reversed(range(len(digits))):
            if digits[i] < 9:
                digits[i] += 1
                return digits
            digits[i] = 0
        return [1, *digits]
