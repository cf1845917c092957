# Mistake: with two candidates left the middle is low, so low = middle changes nothing.
class Solution:
    def fewestRows(self, cans: int) -> int:
        def is_enough(rows: int) -> bool:
            return rows * (rows + 1) // 2 >= cans

        low, high = 1, cans
        while low < high:
            middle = (low + high) // 2
            if is_enough(middle):
                high = middle
            else:
                low = middle
        return low
