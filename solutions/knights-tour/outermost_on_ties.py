# Idea: backtrack by the fewest onward moves, and break ties by the distance from the centre.
# Time O(n^2) if no move is taken back, and exponential at worst; space O(n^2).
class Solution:
    def knightsTour(self, n: int, row: int, col: int) -> List[List[int]]:
        moves = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
        free = set(product(range(n), repeat=2))
        board = [[0] * n for _ in range(n)]

        def onward(square: Tuple[int, int]) -> Set[Tuple[int, int]]:
            return {(square[0] + down, square[1] + right) for down, right in moves} & free

        def rank(square: Tuple[int, int]) -> tuple:
            return len(onward(square)), -sum((2 * at - n + 1) ** 2 for at in square), square

        def visit(square: Tuple[int, int]) -> bool:
            free.remove(square)
            if not free or any(map(visit, sorted(onward(square), key=rank))):
                board[square[0]][square[1]] = n * n - len(free)
            free.add(square)
            return board[square[0]][square[1]] > 0

        visit((row, col))
        return board
