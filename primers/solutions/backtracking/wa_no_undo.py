# Mistake: the seat is not taken off the path after the recursive call.
class Solution:
    def seatsApart(self, n: int, k: int) -> List[List[int]]:
        answers, path = [], []

        def search(start: int) -> None:
            if len(path) == k:
                answers.append(path.copy())
                return
            if start + 2 * (k - len(path)) - 1 > n:
                return
            for seat in range(start, n):
                path.append(seat)
                search(seat + 2)

        search(0)
        return answers
