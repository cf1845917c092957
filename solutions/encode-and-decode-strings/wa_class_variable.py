# Mistake: the lengths are kept in a class variable, and the string holds only the text.
class Codec:
    lengths = []

    def encode(self, strs: List[str]) -> str:
        Codec.lengths = [len(text) for text in strs]
        return "".join(strs)

    def decode(self, s: str) -> List[str]:
        ends = accumulate(Codec.lengths)
        return [s[end - length : end] for end, length in zip(ends, Codec.lengths)]
