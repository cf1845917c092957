# Idea: make every choice of k seats, and keep those with no neighbours.
# Time O(C(n, k) * k), space O(k) besides the answer.
class Solution:
    def seatsApart(self, n: int, k: int) -> List[List[int]]:
        answers = []
        for seats in combinations(range(n), k):
            if all(b - a > 1 for a, b in pairwise(seats)):
                answers.append(list(seats))
        return answers
