# Mistake: pop leaves the second stack alone, so a minimum outlives its value.
class MinStack:
    def __init__(self) -> None:
        self.values = []
        self.minima = []

    def push(self, val: int) -> None:
        smallest = min(val, self.minima[-1]) if self.minima else val
        self.values.append(val)
        self.minima.append(smallest)

    def pop(self) -> None:
        self.values.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minima[-1]
