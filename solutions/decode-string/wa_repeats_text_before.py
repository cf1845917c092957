# Mistake: the text before a group is repeated together with its inside.
class Solution:
    def decodeString(self, s: str) -> str:
        outer, text, count = [], "", 0
        for char in s:
            if char.isdigit():
                count = 10 * count + int(char)
            elif char == "[":
                outer.append((text, count))
                text, count = "", 0
            elif char == "]":
                before, times = outer.pop()
                text = (before + text) * times
            else:
                text += char
        return text
