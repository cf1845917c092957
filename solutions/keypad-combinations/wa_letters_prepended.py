# Mistake: each letter goes in front of the word, so the words come out backwards.
class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        words = [""]
        for digit in digits:
            words = [letter + word for word in words for letter in keys[int(digit)]]
        return words
