# Mistake: all m + n columns are returned, although the first may be 0.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        if "0" in (num1, num2):
            return "0"
        columns = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                total = columns[i + j + 1] + int(num1[i]) * int(num2[j])
                columns[i + j + 1] = total % 10
                columns[i + j] += total // 10
        return "".join(map(str, columns))
