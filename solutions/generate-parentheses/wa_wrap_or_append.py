# Mistake: only (S), ()S and S() are built from each smaller S, which misses (())(()).
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        texts = {""}
        for _ in range(n):
            texts = {longer for s in texts for longer in (f"({s})", f"(){s}", f"{s}()")}
        return sorted(texts)
