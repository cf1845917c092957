# Mistake: b may grow past c, so c is not always the longest side, and may even be 0.
class Solution:
    def triangles(self, perimeter: int) -> List[List[int]]:
        answers = []
        for a in range(1, perimeter // 3 + 1):
            for b in range(a, perimeter - a + 1):
                c = perimeter - a - b
                if a + b > c:
                    answers.append([a, b, c])
        return answers
