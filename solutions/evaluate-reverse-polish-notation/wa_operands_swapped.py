# Mistake: the value that is popped first is taken as the left operand.
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        values = []
        for token in tokens:
            if token in ("+", "-", "*", "/"):
                left, right = values.pop(), values.pop()
                if token == "/":
                    values.append(int(left / right))
                else:
                    values.append({"+": left + right, "-": left - right, "*": left * right}[token])
            else:
                values.append(int(token))
        return values[-1]
