# Idea: for each digit, extend every word so far by every letter of its key.
# Time O(n * 4^n), space O(n * 4^n).
class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        words = [""]
        for digit in digits:
            words = [word + letter for word in words for letter in keys[int(digit)]]
        return words
