# Mistake: a middle that passes the test is dropped, though it may be the first that does.
class Solution:
    def fewestRows(self, cans: int) -> int:
        def is_enough(rows: int) -> bool:
            return rows * (rows + 1) // 2 >= cans

        low, high = 1, cans
        while low < high:
            middle = (low + high) // 2
            if is_enough(middle):
                high = middle - 1
            else:
                low = middle + 1
        return low
