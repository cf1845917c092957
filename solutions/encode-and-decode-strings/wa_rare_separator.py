# Mistake: the character with code 0 is the separator, as if no string could hold it.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return "\0".join(strs)

    def decode(self, s: str) -> List[str]:
        return s.split("\0")
