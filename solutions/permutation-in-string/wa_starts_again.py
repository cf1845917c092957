# Mistake: a letter too many empties the window, though a match may overlap the old window.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = Counter(s1)
        window, size = Counter(), 0
        for letter in s2:
            if window[letter] == wanted[letter]:
                window, size = Counter(), 0
            if letter in wanted:
                window[letter] += 1
                size += 1
            if size == len(s1):
                return True
        return False
