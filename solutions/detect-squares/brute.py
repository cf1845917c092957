# Idea: try every three stored points, and test whether they complete a square.
# Time O(1) for add and O(n^3) for count, space O(n).
class DetectSquares:
    def __init__(self) -> None:
        self.points = []

    def add(self, point: List[int]) -> None:
        self.points.append(point)

    def count(self, point: List[int]) -> int:
        ways = 0
        for three in combinations(self.points, 3):
            corners = sorted([point, *three])
            x, y = corners[0]
            side = corners[1][1] - y
            square = [[x, y], [x, y + side], [x + side, y], [x + side, y + side]]
            ways += side > 0 and corners == square
        return ways
