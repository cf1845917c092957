# Idea: read backwards, where an operator is followed by its right operand and then its left one.
# Time O(n), space O(n).
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        backwards = reversed(tokens)

        def evaluate() -> int:
            token = next(backwards)
            if token not in ("+", "-", "*", "/"):
                return int(token)
            right = evaluate()
            left = evaluate()
            if token == "/":
                return int(left / right)
            return {"+": left + right, "-": left - right, "*": left * right}[token]

        return evaluate()
