# Idea: anagrams are equal once their letters are sorted.
# Time O(n log n), space O(n).
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sorted(s) == sorted(t)
