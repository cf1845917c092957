# Idea: keep the values in a list, and scan it for the minimum.
# Time O(n) for getMin and O(1) for the other calls, space O(n).
class MinStack:
    def __init__(self) -> None:
        self.values = []

    def push(self, val: int) -> None:
        self.values.append(val)

    def pop(self) -> None:
        self.values.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return min(self.values)
