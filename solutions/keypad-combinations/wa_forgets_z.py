# Mistake: key 9 has lost its z.
class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxy"]
        words = [""]
        for digit in digits:
            words = [word + letter for word in words for letter in keys[int(digit)]]
        return words
