# Idea: slide a window as long as s1 along s2, and compare its letter counts with those of s1.
# Time O(m + n), space O(1) for a fixed alphabet.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = [0] * 26
        window = [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        length = len(s1)
        for end in range(len(s2)):
            window[ord(s2[end]) - ord("a")] += 1
            if end >= length:
                window[ord(s2[end - length]) - ord("a")] -= 1
            if window == wanted:
                return True
        return False
