# Mistake: each digit replaces the count, so only the last one is kept.
class Solution:
    def decodeString(self, s: str) -> str:
        outer, text, count = [], "", 0
        for char in s:
            if char.isdigit():
                count = int(char)
            elif char == "[":
                outer.append((text, count))
                text = ""
            elif char == "]":
                before, times = outer.pop()
                text = before + text * times
            else:
                text += char
        return text
