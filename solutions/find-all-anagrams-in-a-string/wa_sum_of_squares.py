# Mistake: the sum of the codes' squares stands for the counts, but other letters can share it.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted = sum(ord(letter) ** 2 for letter in p)
        starts, total = [], 0
        for end, letter in enumerate(s):
            total += ord(letter) ** 2
            if end >= len(p):
                total -= ord(s[end - len(p)]) ** 2
            if end >= len(p) - 1 and total == wanted:
                starts.append(end - len(p) + 1)
        return starts
