# Mistake: the window is measured only when a repeat ends it, so the last one is never measured.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        after_last = defaultdict(int)
        start = longest = 0
        for end, character in enumerate(s):
            if after_last[character] > start:
                longest = max(longest, end - start)
                start = after_last[character]
            after_last[character] = end + 1
        return longest
