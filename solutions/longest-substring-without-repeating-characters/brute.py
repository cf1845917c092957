# Idea: from each start, read on until a character repeats.
# Time O(n A) for an alphabet of A characters, space O(A).
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        longest = 0
        for start in range(len(s)):
            seen = set()
            for end in range(start, len(s)):
                if s[end] in seen:
                    break
                seen.add(s[end])
            longest = max(longest, len(seen))
        return longest
