# Idea: put each string's length and a # before it, so the decoder never looks inside a string.
# Time O(n) and space O(n), for an encoding of n characters.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> List[str]:
        strs = []
        start = 0
        while start < len(s):
            mark = s.index("#", start)
            length = int(s[start:mark])
            strs.append(s[mark + 1 : mark + 1 + length])
            start = mark + 1 + length
        return strs
