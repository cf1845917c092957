# Mistake: a ")" takes the nearest "(" or star, and so wastes a star where a bracket would do.
class Solution:
    def checkValidString(self, s: str) -> bool:
        waiting = []
        for char in s:
            if char != ")":
                waiting.append(char)
            elif waiting:
                waiting.pop()
            else:
                return False
        depth = 0
        for char in waiting:
            depth = depth + 1 if char == "(" else max(depth - 1, 0)
        return depth == 0
