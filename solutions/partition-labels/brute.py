# Idea: cut at every gap that has no letter on both of its sides.
# Time O(n^2), space O(n).
class Solution:
    def partitionLabels(self, s: str) -> List[int]:
        cuts = [gap for gap in range(len(s) + 1) if not set(s[:gap]) & set(s[gap:])]
        return [right - left for left, right in pairwise(cuts)]
