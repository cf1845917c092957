# Mistake: the sorted symbols are split from the top into halves of nearly equal weight.
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        words = [""] * len(counts)

        def split(symbols, word):
            if len(symbols) == 1:
                words[symbols[0]] = word
                return
            sums = list(accumulate(counts[symbol] for symbol in symbols))
            cut = min(range(1, len(symbols)), key=lambda at: abs(2 * sums[at - 1] - sums[-1]))
            split(symbols[:cut], word + "0")
            split(symbols[cut:], word + "1")

        split(sorted(range(len(counts)), key=lambda symbol: -counts[symbol]), "")
        return words
