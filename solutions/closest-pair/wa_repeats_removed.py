# Mistake: repeated points are removed first, though their distance 0 is the answer.
class Solution:
    def closestPair(self, points: List[List[int]]) -> int:
        def closest(low: int, high: int) -> float:
            if high - low < 2:
                return inf
            middle = (low + high) // 2
            line = points[middle][0]
            best = min(closest(low, middle), closest(middle, high))
            points[low:high] = sorted(points[low:high], key=itemgetter(1))

            strip = []
            for x, y in points[low:high]:
                if (x - line) ** 2 >= best:
                    continue
                for below_x, below_y in reversed(strip):
                    if (y - below_y) ** 2 >= best:
                        break
                    best = min(best, (x - below_x) ** 2 + (y - below_y) ** 2)
                strip.append((x, y))
            return best

        points = sorted(set(map(tuple, points)))
        return closest(0, len(points)) if len(points) > 1 else 0
