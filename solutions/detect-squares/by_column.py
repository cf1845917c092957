# Idea: a corner in the same column fixes the side, which leaves one square to each side of it.
# Time O(1) for add and O(c) for count with c different places in the column, space O(n).
class DetectSquares:
    def __init__(self) -> None:
        self.columns = defaultdict(Counter)

    def add(self, point: List[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: List[int]) -> int:
        x, y = point
        ways = 0
        for far_y, copies in self.columns[x].items():
            if side := far_y - y:
                for column in self.columns[x - side], self.columns[x + side]:
                    ways += copies * column[y] * column[far_y]
        return ways
