# Mistake: a row is read from the digits of a power of 11, which fails once a number passes 9.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        return [[int(digit) for digit in str(11**r)] for r in range(numRows)]
