# Idea: a whole program that keeps the blocks still to be divided in a queue.
# Time O(4^k), space O(4^k).
import sys

k, row, col = map(int, sys.stdin.read().split())
size = 2**k
board = [[0] * size for _ in range(size)]
blocks = [(0, 0, size // 2, row, col)]
for number, (top, left, half, hole_row, hole_col) in enumerate(blocks, 1):
    for down, across in (0, 0), (0, 1), (1, 0), (1, 1):
        r, c = hole_row, hole_col
        if (r >= top + half) != down or (c >= left + half) != across:
            r, c = top + half - 1 + down, left + half - 1 + across
            board[r][c] = number
        if half > 1:
            blocks.append((top + down * half, left + across * half, half // 2, r, c))

print(size, size)
for line in board:
    print(*line)
