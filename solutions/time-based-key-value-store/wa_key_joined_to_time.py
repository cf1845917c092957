# Mistake: a value is stored under its key joined to its time, so "a1" at 2 is also "a" at 12.
class TimeMap:
    def __init__(self) -> None:
        self.times_of = defaultdict(list)
        self.values = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times_of[key].append(timestamp)
        self.values[key + str(timestamp)] = value

    def get(self, key: str, timestamp: int) -> str:
        times = self.times_of[key]
        count = bisect_right(times, timestamp)
        return self.values[key + str(times[count - 1])] if count > 0 else ""
