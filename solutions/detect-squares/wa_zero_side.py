# Mistake: a stored point at the given place counts as a square with a side of 0.
class DetectSquares:
    def __init__(self) -> None:
        self.copies_at = Counter()

    def add(self, point: List[int]) -> None:
        x, y = point
        self.copies_at[x, y] += 1

    def count(self, point: List[int]) -> int:
        x, y = point
        ways = 0
        for (far_x, far_y), copies in self.copies_at.items():
            if abs(far_x - x) == abs(far_y - y):
                ways += copies * self.copies_at[x, far_y] * self.copies_at[far_x, y]
        return ways
