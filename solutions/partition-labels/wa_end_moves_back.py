# Mistake: each letter replaces the end, so one that ends early cuts an outer letter in two.
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        last = {letter: i for i, letter in enumerate(s)}
        sizes = []
        start = 0
        for i, letter in enumerate(s):
            end = last[letter]
            if i == end:
                sizes.append(end - start + 1)
                start = i + 1
        return sizes
