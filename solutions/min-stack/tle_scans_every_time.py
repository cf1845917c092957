# Mistake: every getMin reads the whole stack.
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
        smallest = inf
        for value in self.values:
            smallest = min(smallest, value)
        return smallest
