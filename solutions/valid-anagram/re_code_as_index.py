# Mistake: a letter's code is used as the index, without subtracting the code of "a".
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def letter_counts(text):
            counts = [0] * 26
            for letter in text:
                counts[ord(letter)] += 1
            return counts

        return letter_counts(s) == letter_counts(t)
