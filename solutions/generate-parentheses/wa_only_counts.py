# Mistake: a ) is allowed whenever one is left, even with nothing to close.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        balanced = []

        def extend(text: str, opened: int, closed: int) -> None:
            if opened == closed == n:
                balanced.append(text)
            if opened < n:
                extend(text + "(", opened + 1, closed)
            if closed < n:
                extend(text + ")", opened, closed + 1)

        extend("", 0, 0)
        return balanced
