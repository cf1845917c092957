# Idea: solve both halves by x, then scan the narrow strip between them in order of y.
# Time O(n log n), space O(n).
class Solution:
    def closestPair(self, points: List[List[int]]) -> int:
        # Takes points[low:high] in order of x, and leaves them in order of y.
        def closest(low: int, high: int) -> float:
            if high - low < 2:
                return inf
            middle = (low + high) // 2
            line = points[middle][0]
            best = min(closest(low, middle), closest(middle, high))
            # Python's sort finds the two sorted runs, and merges them in linear time.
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

        points.sort(key=itemgetter(0))
        return closest(0, len(points))
