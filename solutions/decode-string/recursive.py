# Idea: one call decodes one level, and calls itself for the inside of each group.
# Time O(n + g m) for g groups and a result of m letters, space O(n + m).
class Solution:
    def decodeString(self, s: str) -> str:
        unread = iter(s)

        def decode() -> str:
            text = ""
            count = 0
            for char in unread:
                if char.isdigit():
                    count = 10 * count + int(char)
                elif char == "[":
                    text += count * decode()
                    count = 0
                elif char == "]":
                    break
                else:
                    text += char
            return text

        return decode()
