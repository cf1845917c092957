# Idea: slide a window as long as p along s, and compare its letter counts with those of p.
# Time O(n + m), space O(1) apart from the answer.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted = [0] * 26
        window = [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1
        length = len(p)
        starts = []
        for end in range(len(s)):
            window[ord(s[end]) - ord("a")] += 1
            if end >= length:
                window[ord(s[end - length]) - ord("a")] -= 1
            if window == wanted:
                starts.append(end - length + 1)
        return starts
