# Mistake: the path itself is recorded, and the search then empties it.
class Solution:
    def seatsApart(self, n: int, k: int) -> List[List[int]]:
        answers, path = [], []

        def search(start: int) -> None:
            if len(path) == k:
                answers.append(path)
                return
            if start + 2 * (k - len(path)) - 1 > n:
                return
            for seat in range(start, n):
                path.append(seat)
                search(seat + 2)
                path.pop()

        search(0)
        return answers
