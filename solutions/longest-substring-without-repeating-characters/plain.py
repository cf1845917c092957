# Idea: slide a window with no repeat; its start jumps past the new character's last occurrence.
# Time O(n), space O(1) for a fixed alphabet.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        after_last = defaultdict(int)
        start = longest = 0
        for end, character in enumerate(s):
            start = max(start, after_last[character])
            after_last[character] = end + 1
            longest = max(longest, end - start + 1)
        return longest
