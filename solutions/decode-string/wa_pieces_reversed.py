# Mistake: the popped text is reversed letter by letter, which also turns decoded pieces round.
class Solution:
    def decodeString(self, s: str) -> str:
        pieces = []
        for char in s:
            if char != "]":
                pieces.append(char)
                continue
            inside = digits = ""
            while pieces[-1] != "[":
                inside += pieces.pop()
            pieces.pop()
            while pieces and pieces[-1].isdigit():
                digits += pieces.pop()
            pieces.append(inside[::-1] * int(digits[::-1]))
        return "".join(pieces)
