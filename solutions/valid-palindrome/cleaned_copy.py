# Idea: build the cleaned string, and compare it with its reverse.
# Time O(n), space O(n).
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [each for each in s.lower() if each.isalnum()]
        return kept == kept[::-1]
