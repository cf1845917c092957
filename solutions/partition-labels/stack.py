# Idea: a new letter starts a part, and an old one joins all the parts since its first copy.
# Time O(n), space O(1).
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        first = {}
        starts = []
        for i, letter in enumerate(s):
            if letter not in first:
                first[letter] = i
                starts.append(i)
            while starts[-1] > first[letter]:
                starts.pop()
        return [right - left for left, right in pairwise([*starts, len(s)])]
