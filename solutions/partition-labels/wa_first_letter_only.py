# Mistake: a part ends at the last copy of its first letter, whatever lies in between.
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        sizes = []
        start = 0
        while start < len(s):
            end = s.rindex(s[start])
            sizes.append(end - start + 1)
            start = end + 1
        return sizes
