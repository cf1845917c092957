# Mistake: the search for a pair takes "z" for the largest value, but "zz" is larger.
class TimeMap:
    def __init__(self) -> None:
        self.history_of = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history_of[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.history_of[key]
        count = bisect_right(history, (timestamp, "z"))
        return history[count - 1][1] if count > 0 else ""
