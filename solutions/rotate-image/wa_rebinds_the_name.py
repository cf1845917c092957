# Mistake: the turned matrix is bound to the local name, so the caller's matrix does not change.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        matrix = [list(column) for column in zip(*reversed(matrix))]
