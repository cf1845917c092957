# Mistake: the table has room only for the lower-case letters.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        after_last = [0] * 26
        start = longest = 0
        for end, character in enumerate(s):
            index = ord(character) - ord("a")
            start = max(start, after_last[index])
            after_last[index] = end + 1
            longest = max(longest, end - start + 1)
        return longest
