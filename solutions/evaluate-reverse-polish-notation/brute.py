# Idea: replace the first operator and the two numbers before it with their result, and repeat.
# Time O(n^2), space O(n).
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        def divide(left: int, right: int) -> int:
            size = abs(left) // abs(right)
            return size if (left < 0) == (right < 0) else -size

        operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": divide}
        items = list(tokens)
        while len(items) > 1:
            at = 0
            while items[at] not in operations:
                at += 1
            left, right = int(items[at - 2]), int(items[at - 1])
            items[at - 2 : at + 1] = [str(operations[items[at]](left, right))]
        return int(items[0])
