# Mistake: strip removes the zeros at the end of the product too.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                total = columns[i + j + 1] + int(num1[i]) * int(num2[j])
                columns[i + j + 1] = total % 10
                columns[i + j] += total // 10
        return "".join(map(str, columns)).strip("0") or "0"
