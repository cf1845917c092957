# Idea: keep the window's characters in a set, and shrink it from the left until the new one fits.
# Time O(n), space O(1) for a fixed alphabet.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window = set()
        longest = left = 0
        for character in s:
            while character in window:
                window.remove(s[left])
                left += 1
            window.add(character)
            longest = max(longest, len(window))
        return longest
