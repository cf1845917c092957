# Mistake: the loop goes on after the carry has ended, so every digit gets 1 more.
class Solution:
    def plusOne(self, digits: List[int]) -> List[int]:
        for i in reversed(range(len(digits))):
            digits[i] = (digits[i] + 1) % 10
        return digits if digits[0] else [1, *digits]
