# Mistake: trominoes are tried at the first free square, and a bad start shows only rows later.
class Solution:
    def coverBoard(self, k: int, row: int, col: int) -> List[List[int]]:
        size = 2**k
        board = [[None] * size for _ in range(size)]
        board[row][col] = 0
        shapes = [((0, 1), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, -1), (1, 0))]

        def fill(at: int, number: int) -> bool:
            while at < size * size and board[at // size][at % size] is not None:
                at += 1
            if at == size * size:
                return True
            r, c = divmod(at, size)
            for shape in shapes:
                squares = [(r, c)] + [(r + down, c + across) for down, across in shape]
                if all(y < size and 0 <= x < size and board[y][x] is None for y, x in squares):
                    for y, x in squares:
                        board[y][x] = number
                    if fill(at + 1, number + 1):
                        return True
                    for y, x in squares:
                        board[y][x] = None
            return False

        fill(0, 1)
        return board
