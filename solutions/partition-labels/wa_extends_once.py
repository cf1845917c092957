# Mistake: the part is extended once, and the letters that this adds are never looked at.
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        last = {letter: i for i, letter in enumerate(s)}
        sizes = []
        start = 0
        while start < len(s):
            end = last[s[start]]
            for i in range(start, end):
                end = max(end, last[s[i]])
            sizes.append(end - start + 1)
            start = end + 1
        return sizes
