# Idea: write from the left, and only ever a parenthesis after which the string can still balance.
# Time O(4^n / sqrt(n)), space O(n^2) besides the answer.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        balanced = []

        def extend(text: str, opened: int, closed: int) -> None:
            if opened == closed == n:
                balanced.append(text)
            if opened < n:
                extend(text + "(", opened + 1, closed)
            if closed < opened:
                extend(text + ")", opened, closed + 1)

        extend("", 0, 0)
        return balanced
