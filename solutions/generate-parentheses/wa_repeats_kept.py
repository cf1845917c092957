# Mistake: a pair is inserted at every position, and the repeats are kept.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        texts = [""]
        for _ in range(n):
            texts = [s[:i] + "()" + s[i:] for s in texts for i in range(len(s) + 1)]
        return texts
