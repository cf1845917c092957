# Mistake: the loop stops one start early, so it misses a match at the very end of the text.
class Solution:
    def findAll(self, text: str, pattern: str) -> List[int]:
        m = len(pattern)
        return [start for start in range(len(text) - m) if text[start : start + m] == pattern]
