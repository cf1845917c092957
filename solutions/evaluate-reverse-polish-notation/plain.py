# Idea: an operator uses the two latest values that are still unused, so keep those on a stack.
# Time O(n), space O(n).
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        values = []
        for token in tokens:
            if token in ("+", "-", "*", "/"):
                right = values.pop()
                left = values.pop()
                values.append(self.calculate(left, token, right))
            else:
                values.append(int(token))
        return values[-1]

    def calculate(self, left: int, symbol: str, right: int) -> int:
        if symbol == "+":
            return left + right
        if symbol == "-":
            return left - right
        if symbol == "*":
            return left * right
        # This rounds toward zero, while // would round down.
        return int(left / right)
