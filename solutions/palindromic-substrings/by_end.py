# Idea: a palindrome that ends here extends one, perhaps empty, that ends one place earlier.
# Time O(n^2), space O(n).
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        starts = []
        for end, letter in enumerate(s):
            starts = [start - 1 for start in [*starts, end] if start and s[start - 1] == letter]
            starts.append(end)
            count += len(starts)
        return count
