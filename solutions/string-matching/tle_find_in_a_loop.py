# Mistake: each call of find reads the whole pattern again, however much the matches overlap.
class Solution:
    def findAll(self, text: str, pattern: str) -> List[int]:
        starts, start = [], text.find(pattern)
        while start != -1:
            starts.append(start)
            start = text.find(pattern, start + 1)
        return starts
