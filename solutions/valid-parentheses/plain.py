# Idea: brackets close in the reverse order of opening, so stack the closing ones that are awaited.
# Time O(n), space O(n).
class Solution:
    def isValid(self, s: str) -> bool:
        awaited = []
        for bracket in s:
            if bracket == "(":
                awaited.append(")")
            elif bracket == "[":
                awaited.append("]")
            elif bracket == "{":
                awaited.append("}")
            elif awaited and awaited[-1] == bracket:
                awaited.pop()
            else:
                return False
        return not awaited
