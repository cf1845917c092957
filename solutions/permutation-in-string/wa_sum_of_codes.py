# Mistake: the sum of the letters' codes stands in for their counts.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = sum(map(ord, s1))
        window = 0
        length = len(s1)
        for end in range(len(s2)):
            window += ord(s2[end])
            if end >= length:
                window -= ord(s2[end - length])
            if window == wanted:
                return True
        return False
