# Mistake: it does not test that the stack is empty at the end.
class Solution:
    def isValid(self, s: str) -> bool:
        closing_of = {"(": ")", "[": "]", "{": "}"}
        awaited = []
        for bracket in s:
            if bracket in closing_of:
                awaited.append(closing_of[bracket])
            elif not awaited or awaited.pop() != bracket:
                return False
        return True
