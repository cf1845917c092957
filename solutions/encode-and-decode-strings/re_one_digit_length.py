# Mistake: the decoder reads one digit of the length, which may have up to three.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> List[str]:
        strs = []
        start = 0
        while start < len(s):
            length = int(s[start])
            strs.append(s[start + 2 : start + 2 + length])
            start += 2 + length
        return strs
