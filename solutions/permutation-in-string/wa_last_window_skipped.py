# Mistake: the counts are compared before the window moves, so the last window is never compared.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = [0] * 26
        window = [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        length = len(s1)
        for end in range(len(s2)):
            if window == wanted:
                return True
            window[ord(s2[end]) - ord("a")] += 1
            if end >= length:
                window[ord(s2[end - length]) - ord("a")] -= 1
        return False
