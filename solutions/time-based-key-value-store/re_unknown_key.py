# Mistake: get assumes that the key has been set.
class TimeMap:
    def __init__(self) -> None:
        self.history_of = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history_of.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.history_of[key]
        low, high = 0, len(history)
        while low < high:
            middle = (low + high) // 2
            if history[middle][0] > timestamp:
                high = middle
            else:
                low = middle + 1
        return history[low - 1][1] if low > 0 else ""
