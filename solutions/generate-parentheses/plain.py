# Idea: write from the left, and only ever a parenthesis after which the string can still balance.
# Time O(4^n / sqrt(n)), space O(n) besides the answer.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        balanced, text = [], []

        def extend(opened: int, closed: int) -> None:
            if closed == n:
                balanced.append("".join(text))
                return
            if opened < n:
                text.append("(")
                extend(opened + 1, closed)
                text.pop()
            if closed < opened:
                text.append(")")
                extend(opened, closed + 1)
                text.pop()

        extend(0, 0)
        return balanced
