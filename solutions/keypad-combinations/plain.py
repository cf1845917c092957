# Idea: try each letter of the next key, recurse, and take the letter back.
# Time O(n * 4^n), space O(n) besides the answer.
class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        words, word = [], []

        def extend(index: int) -> None:
            if index == len(digits):
                words.append("".join(word))
                return
            for letter in keys[int(digits[index])]:
                word.append(letter)
                extend(index + 1)
                word.pop()

        extend(0)
        return words
