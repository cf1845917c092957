# Idea: add the product of each pair of digits to its column, and carry once at the end.
# Time O(mn), space O(m + n).
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2))
        for i in range(len(num1)):
            for j in range(len(num2)):
                columns[i + j + 1] += int(num1[i]) * int(num2[j])
        for k in range(len(columns) - 1, 0, -1):
            columns[k - 1] += columns[k] // 10
            columns[k] %= 10
        product = "".join(map(str, columns)).lstrip("0")
        return product or "0"
