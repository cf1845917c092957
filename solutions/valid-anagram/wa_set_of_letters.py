# Mistake: it compares the sets of letters, which forget how often each occurs.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return len(s) == len(t) and set(s) == set(t)
