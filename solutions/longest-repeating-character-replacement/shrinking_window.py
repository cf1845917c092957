# Idea: slide a window with a count for each letter, and shrink it while it needs too many changes.
# Time O(26 n), space O(1).
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        start = longest = 0
        for end in range(len(s)):
            counts[s[end]] += 1
            while end - start + 1 - max(counts.values()) > k:
                counts[s[start]] -= 1
                start += 1
            longest = max(longest, end - start + 1)
        return longest
