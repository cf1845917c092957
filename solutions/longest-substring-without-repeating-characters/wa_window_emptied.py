# Mistake: a repeat empties the whole window, not just the part up to the earlier occurrence.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window = set()
        longest = 0
        for character in s:
            if character in window:
                window.clear()
            window.add(character)
            longest = max(longest, len(window))
        return longest
