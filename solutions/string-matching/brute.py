# Idea: at every start, compare the pattern with the text letter by letter.
# Time O(n m) for a text of n letters and a pattern of m, space O(1) besides the answer.
class Solution:
    def findAll(self, text: str, pattern: str) -> List[int]:
        starts = []
        for start in range(len(text) - len(pattern) + 1):
            length = 0
            while length < len(pattern) and text[start + length] == pattern[length]:
                length += 1
            if length == len(pattern):
                starts.append(start)
        return starts
