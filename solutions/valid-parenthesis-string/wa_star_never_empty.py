# Mistake: each star must be a bracket, and is never removed.
class Solution:
    def checkValidString(self, s: str) -> bool:
        moves = {"(": [1], ")": [-1], "*": [1, -1]}
        possible = {0}
        for char in s:
            possible = {depth + move for depth in possible for move in moves[char]} - {-1}
        return 0 in possible
