# Idea: a part must reach the last copy of each of its letters, so cut as soon as it has.
# Time O(n), space O(1).
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        last = {letter: i for i, letter in enumerate(s)}
        sizes = []
        start = end = 0
        for i, letter in enumerate(s):
            end = max(end, last[letter])
            if i == end:
                sizes.append(end - start + 1)
                start = i + 1
        return sizes
