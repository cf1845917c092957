# Mistake: each letter takes its next match in text2, even if that skips many better ones.
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        length = start = 0
        for letter in text1:
            place = text2.find(letter, start)
            if place != -1:
                length, start = length + 1, place + 1
        return length
