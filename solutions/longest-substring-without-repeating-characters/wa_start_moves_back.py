# Mistake: the start jumps past the last occurrence even if that has already left the window.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last = {}
        longest = start = 0
        for end, character in enumerate(s):
            if character in last:
                start = last[character] + 1
            last[character] = end
            longest = max(longest, end - start + 1)
        return longest
