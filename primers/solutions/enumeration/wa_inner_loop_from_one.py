# Mistake: b starts at 1, so a triangle also comes with its two shorter sides exchanged.
class Solution:
    def triangles(self, perimeter: int) -> List[List[int]]:
        answers = []
        for a in range(1, perimeter // 3 + 1):
            for b in range(1, (perimeter - a) // 2 + 1):
                c = perimeter - a - b
                if a + b > c:
                    answers.append([a, b, c])
        return answers
