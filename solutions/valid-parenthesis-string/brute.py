# Idea: keep the set of all the numbers of open brackets that some choice of the stars gives.
# Time O(n^2), space O(n).
class Solution:
    def checkValidString(self, s: str) -> bool:
        moves = {"(": [1], ")": [-1], "*": [1, -1, 0]}
        possible = {0}
        for char in s:
            possible = {depth + move for depth in possible for move in moves[char]} - {-1}
        return 0 in possible
