# Mistake: isdigit is false for a negative number, which is then handled as an operator.
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        values = []
        for token in tokens:
            if token.isdigit():
                values.append(int(token))
            else:
                right, left = values.pop(), values.pop()
                if token == "/":
                    values.append(int(left / right))
                else:
                    values.append({"+": left + right, "-": left - right, "*": left * right}[token])
        return values[-1]
