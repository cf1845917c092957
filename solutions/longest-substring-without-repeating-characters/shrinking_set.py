# Idea: keep the window's characters in a set, and shrink it from the left until the new one fits.
# Time O(n), space O(1) for a fixed alphabet.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window = set()
        start = longest = 0
        for end, character in enumerate(s):
            while character in window:
                window.remove(s[start])
                start += 1
            window.add(character)
            longest = max(longest, end - start + 1)
        return longest
