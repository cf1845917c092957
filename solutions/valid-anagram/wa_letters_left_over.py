# Mistake: it checks that s can supply the letters of t, but not that none is left over.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return not Counter(t) - Counter(s)
