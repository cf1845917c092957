# Idea: add one seat at a time, drop a start that cannot be finished, and undo each choice.
# Time O(n) for each call, space O(k) besides the answer.
class Solution:
    def seatsApart(self, n: int, k: int) -> List[List[int]]:
        answers, path = [], []

        def search(start: int) -> None:
            if len(path) == k:  # Is it complete? Record a copy.
                answers.append(path.copy())
                return
            if start + 2 * (k - len(path)) - 1 > n:  # Is it hopeless? Prune.
                return
            for seat in range(start, n):  # What may come next?
                path.append(seat)  # Choose.
                search(seat + 2)  # Explore.
                path.pop()  # Undo.

        search(0)
        return answers
