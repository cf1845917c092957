# Mistake: a minimum of 0 is taken for no minimum, since both None and 0 are false.
class MinStack:
    def __init__(self) -> None:
        self.values = []
        self.minima = [None]

    def push(self, val: int) -> None:
        smallest = min(val, self.minima[-1]) if self.minima[-1] else val
        self.values.append(val)
        self.minima.append(smallest)

    def pop(self) -> None:
        self.values.pop()
        self.minima.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minima[-1]
