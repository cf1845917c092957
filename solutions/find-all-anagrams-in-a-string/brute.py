# Idea: two strings are anagrams if they are equal once sorted, so sort each substring.
# Time O(n m log m), space O(m) apart from the answer.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted = sorted(p)
        return [
            start
            for start in range(len(s) - len(p) + 1)
            if sorted(s[start : start + len(p)]) == wanted
        ]
