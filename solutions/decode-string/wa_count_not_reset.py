# Mistake: the count is not set back to 0 at [, so the next count continues its digits.
class Solution:
    def decodeString(self, s: str) -> str:
        outer, text, count = [], "", 0
        for char in s:
            if char.isdigit():
                count = 10 * count + int(char)
            elif char == "[":
                outer.append((text, count))
                text = ""
            elif char == "]":
                before, times = outer.pop()
                text = before + text * times
            else:
                text += char
        return text
