# Mistake: the new value is compared with the top value, and not with the minimum so far.
class MinStack:
    def __init__(self) -> None:
        self.values = []
        self.minima = []

    def push(self, val: int) -> None:
        smallest = min(val, self.values[-1]) if self.minima else val
        self.values.append(val)
        self.minima.append(smallest)

    def pop(self) -> None:
        self.values.pop()
        self.minima.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minima[-1]
