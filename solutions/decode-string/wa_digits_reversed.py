# Mistake: the digits of a count are joined in the order in which they are popped.
class Solution:
    def decodeString(self, s: str) -> str:
        pieces = []
        for char in s:
            if char != "]":
                pieces.append(char)
                continue
            inside = digits = ""
            while pieces[-1] != "[":
                inside = pieces.pop() + inside
            pieces.pop()
            while pieces and pieces[-1].isdigit():
                digits += pieces.pop()
            pieces.append(inside * int(digits))
        return "".join(pieces)
