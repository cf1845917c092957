# Idea: list what is possible after exactly 1, 2, 3, ... turns, with no marks. There are fewer than
# 2 n^2 pairs of a place and a speed, and a shortest plan repeats none.
# Time O(n^2 S) for S states, space O(S).
class Solution:
    def fewestTurns(self, n: int, holes: List[int]) -> int:
        squares = set(range(n)) - set(holes)
        possible = {(0, 0)}
        for turn in range(1, 2 * n * n):
            after = set()
            for place, speed in possible:
                after.update((place + speed + change, speed + change) for change in (-1, 0, 1))
            possible = {(place, speed) for place, speed in after if place in squares}
            if any(place == n - 1 for place, _ in possible):
                return turn
        return -1
