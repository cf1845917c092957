# Mistake: each kind has a counter of its own, so pairs that cross go unnoticed.
class Solution:
    def isValid(self, s: str) -> bool:
        for opening, closing in ("()", "[]", "{}"):
            depth = 0
            for bracket in s:
                depth += (bracket == opening) - (bracket == closing)
                if depth < 0:
                    return False
            if depth:
                return False
        return True
