# Mistake: 10^9 stands for infinity, but a value may be larger.
class MinStack:
    def __init__(self) -> None:
        self.values = []
        self.minima = [10**9]

    def push(self, val: int) -> None:
        smallest = min(val, self.minima[-1])
        self.values.append(val)
        self.minima.append(smallest)

    def pop(self) -> None:
        self.values.pop()
        self.minima.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minima[-1]
