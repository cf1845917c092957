# Mistake: the first window is filled without a test that s2 is long enough.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = [0] * 26
        window = [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        length = len(s1)
        for end in range(length):
            window[ord(s2[end]) - ord("a")] += 1
        for end in range(length, len(s2)):
            if window == wanted:
                return True
            window[ord(s2[end]) - ord("a")] += 1
            window[ord(s2[end - length]) - ord("a")] -= 1
        return window == wanted
