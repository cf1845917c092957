# Mistake: every key is taken to have three letters, which also shifts keys 8 and 9.
class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        keys = [[chr(ord("a") + 3 * key + i) for i in range(3)] for key in range(8)]
        words = [""]
        for digit in digits:
            words = [word + letter for word in words for letter in keys[int(digit) - 2]]
        return words
