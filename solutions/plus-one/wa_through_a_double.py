# Mistake: the number is held in a double, which keeps only about 16 digits.
class Solution:
    def plusOne(self, digits: List[int]) -> List[int]:
        number = float("".join(map(str, digits)))
        return [int(digit) for digit in str(int(number + 1))]
