# Mistake: the start stays at 0, so each length includes all the earlier parts.
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        last = {letter: i for i, letter in enumerate(s)}
        sizes = []
        start = end = 0
        for i, letter in enumerate(s):
            end = max(end, last[letter])
            if i == end:
                sizes.append(end - start + 1)
        return sizes
