# Mistake: a closing bracket pops the stack even if nothing is open.
class Solution:
    def isValid(self, s: str) -> bool:
        opening_of = {")": "(", "]": "[", "}": "{"}
        stack = []
        for bracket in s:
            if bracket not in opening_of:
                stack.append(bracket)
            elif stack.pop() != opening_of[bracket]:
                return False
        return not stack
