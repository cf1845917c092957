# Mistake: the answer is read at the last middle, which may be too late.
class TimeMap:
    def __init__(self) -> None:
        self.history_of = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history_of[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.history_of[key]
        if not history or timestamp < history[0][0]:
            return ""
        low, high = 0, len(history) - 1
        while low <= high:
            middle = (low + high) // 2
            if history[middle][0] > timestamp:
                high = middle - 1
            else:
                low = middle + 1
        return history[middle][1]
