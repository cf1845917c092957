# Mistake: the bound asks for a free seat after the last one too.
class Solution:
    def seatsApart(self, n: int, k: int) -> List[List[int]]:
        answers, path = [], []

        def search(start: int) -> None:
            if len(path) == k:
                answers.append(path.copy())
                return
            if start + 2 * (k - len(path)) > n:
                return
            for seat in range(start, n):
                path.append(seat)
                search(seat + 2)
                path.pop()

        search(0)
        return answers
