# Mistake: a place is packed into 1000 * x + y, but y can be 1000.
class DetectSquares:
    def __init__(self) -> None:
        self.copies_at = Counter()
        self.points = []

    def add(self, point: List[int]) -> None:
        x, y = point
        self.copies_at[1000 * x + y] += 1
        self.points.append(point)

    def count(self, point: List[int]) -> int:
        x, y = point
        ways = 0
        for far_x, far_y in self.points:
            if far_x != x and abs(far_x - x) == abs(far_y - y):
                ways += self.copies_at[1000 * x + far_y] * self.copies_at[1000 * far_x + y]
        return ways
