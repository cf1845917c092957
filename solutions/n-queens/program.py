# Idea: a whole program that extends every safe partial board by one row, n times.
# Time O(n! * n), space O(n! * n).
n = int(input())
boards = [[]]
for row in range(n):
    boards = [
        [*cols, col]
        for cols in boards
        for col in range(n)
        if all(abs(col - other) not in (0, row - above) for above, other in enumerate(cols))
    ]

print(len(boards))
for cols in boards:
    print(n, *("." * col + "Q" + "." * (n - col - 1) for col in cols))
