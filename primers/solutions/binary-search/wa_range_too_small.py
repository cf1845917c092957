# Mistake: the top of the range is a guess, and the answer may be above it.
class Solution:
    def fewestRows(self, cans: int) -> int:
        def is_enough(rows: int) -> bool:
            return rows * (rows + 1) // 2 >= cans

        low, high = 1, cans // 2
        while low < high:
            middle = (low + high) // 2
            if is_enough(middle):
                high = middle
            else:
                low = middle + 1
        return low
