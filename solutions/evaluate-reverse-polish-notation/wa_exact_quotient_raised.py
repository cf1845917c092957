# Mistake: 1 is added to every negative result of //, even if the division was exact.
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        values = []
        for token in tokens:
            if token in ("+", "-", "*", "/"):
                right, left = values.pop(), values.pop()
                if token == "/":
                    quotient = left // right
                    values.append(quotient + 1 if quotient < 0 else quotient)
                else:
                    values.append({"+": left + right, "-": left - right, "*": left * right}[token])
            else:
                values.append(int(token))
        return values[-1]
