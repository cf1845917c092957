# Mistake: the search ends at the first way out, so the rest of the region later looks surrounded.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])
        seen = set()

        def is_closed(row: int, col: int, region: list) -> bool:
            if not (0 <= row < rows and 0 <= col < columns):
                return False
            if board[row][col] == "X" or (row, col) in seen:
                return True
            seen.add((row, col))
            region.append((row, col))
            return (
                is_closed(row - 1, col, region)
                and is_closed(row + 1, col, region)
                and is_closed(row, col - 1, region)
                and is_closed(row, col + 1, region)
            )

        for row, col in product(range(rows), range(columns)):
            region = []
            if is_closed(row, col, region):
                for r, c in region:
                    board[r][c] = "X"
