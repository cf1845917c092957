# Idea: try every length for every side, and drop the repeats with a set.
# Time O(p^3) for a perimeter p, space O(p^2).
class Solution:
    def triangles(self, perimeter: int) -> List[List[int]]:
        found = set()
        for sides in product(range(1, perimeter + 1), repeat=3):
            a, b, c = sorted(sides)
            if a + b + c == perimeter and a + b > c:
                found.add((a, b, c))
        return [list(sides) for sides in found]
