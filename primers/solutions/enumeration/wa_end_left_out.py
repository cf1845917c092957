# Mistake: the loop over a stops just before its last value.
class Solution:
    def triangles(self, perimeter: int) -> List[List[int]]:
        answers = []
        for a in range(1, perimeter // 3):
            for b in range(a, (perimeter - a) // 2 + 1):
                c = perimeter - a - b
                if a + b > c:
                    answers.append([a, b, c])
        return answers
