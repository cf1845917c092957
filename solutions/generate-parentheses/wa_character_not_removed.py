# Mistake: a ( stays in the shared text after its recursive call.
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
            if closed < opened:
                text.append(")")
                extend(opened, closed + 1)
                text.pop()

        extend(0, 0)
        return balanced
