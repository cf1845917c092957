# Mistake: each point of the strip is compared only with the one just below it.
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
                for below_x, below_y in strip[-1:]:
                    if (y - below_y) ** 2 >= best:
                        break
                    best = min(best, (x - below_x) ** 2 + (y - below_y) ** 2)
                strip.append((x, y))
            return best

        points.sort(key=itemgetter(0))
        return closest(0, len(points))
