# Mistake: all the words have the same length, so a common symbol costs as much as a rare one.
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        bits = (len(counts) - 1).bit_length()
        return [format(symbol, f"0{bits}b") for symbol in range(len(counts))]
