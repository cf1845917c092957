# Idea: a window needs its length minus its highest letter count in changes. Only a higher count
# than ever can lengthen the answer, so the window grows or slides, and never shrinks.
# Time O(n), space O(1).
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        highest = start = 0
        for end in range(len(s)):
            counts[s[end]] += 1
            highest = max(highest, counts[s[end]])
            if end - start + 1 - highest > k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
