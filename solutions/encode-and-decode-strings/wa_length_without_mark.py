# Mistake: nothing ends the length, so digits at the start of a string become a part of it.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(f"{len(text)}{text}" for text in strs)

    def decode(self, s: str) -> List[str]:
        strs = []
        start = 0
        while start < len(s) and s[start].isdigit():
            length = 0
            while start < len(s) and s[start].isdigit():
                length = length * 10 + int(s[start])
                start += 1
            strs.append(s[start : start + length])
            start += length
        return strs
