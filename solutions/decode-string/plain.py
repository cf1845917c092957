# Idea: at [, put the text so far and the count on a stack, and take them up again at the ].
# Time O(n + g m) for g groups and a result of m letters, space O(n + m).
class Solution:
    def decodeString(self, s: str) -> str:
        outer = []
        text = ""
        count = 0
        for char in s:
            if char.isdigit():
                count = 10 * count + int(char)
            elif char == "[":
                outer.append((text, count))
                text = ""
                count = 0
            elif char == "]":
                before, times = outer.pop()
                text = before + text * times
            else:
                text += char
        return text
