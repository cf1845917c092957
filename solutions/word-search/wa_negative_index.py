# Mistake: only IndexError guards the edges, so index -1 wraps round to the opposite one.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        path = set()

        def spells(row: int, col: int, index: int) -> bool:
            if index == len(word):
                return True
            try:
                if (row, col) in path or board[row][col] != word[index]:
                    return False
            except IndexError:
                return False
            path.add((row, col))
            steps = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            found = any(spells(r, c, index + 1) for r, c in steps)
            path.remove((row, col))
            return found

        return any(spells(row, col, 0) for row in range(rows) for col in range(columns))
