# Idea: try the two shorter sides in rising order, and compute the third.
# Time O(p^2) for a perimeter p, space O(1) besides the answer.
class Solution:
    def triangles(self, perimeter: int) -> List[List[int]]:
        answers = []
        for a in range(1, perimeter // 3 + 1):  # Which values can the first choice have?
            for b in range(a, (perimeter - a) // 2 + 1):  # Keep to one form: a <= b <= c.
                c = perimeter - a - b  # What is forced?
                if a + b > c:  # What is left to test?
                    answers.append([a, b, c])
        return answers
