# Idea: keep a range that holds the first candidate that is enough, and halve it until one is left.
# Time O(log cans), space O(1).
class Solution:
    def fewestRows(self, cans: int) -> int:
        def is_enough(rows: int) -> bool:  # The test: no, ..., no, yes, ..., yes.
            return rows * (rows + 1) // 2 >= cans

        low, high = 1, cans  # The range: it must hold the answer.
        while low < high:
            middle = (low + high) // 2
            if is_enough(middle):
                high = middle
            else:
                low = middle + 1
        return low
