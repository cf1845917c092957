# Mistake: a letter that has left stays in the map with a count of 0, so the maps never match.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = defaultdict(int)
        window = defaultdict(int)
        for letter in s1:
            wanted[letter] += 1
        length = len(s1)
        for end in range(len(s2)):
            window[s2[end]] += 1
            if end >= length:
                window[s2[end - length]] -= 1
            if window == wanted:
                return True
        return False
