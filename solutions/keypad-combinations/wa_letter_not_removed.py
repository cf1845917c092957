# Mistake: the letter is not removed after the recursive call.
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

        extend(0)
        return words
