# Idea: keep every set in one list, and take the latest of those that fit the question.
# Time O(1) for set and O(n) for get, space O(n).
class TimeMap:
    def __init__(self) -> None:
        self.records = []

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.records.append((timestamp, key, value))

    def get(self, key: str, timestamp: int) -> str:
        fitting = [each for each in self.records if each[1] == key and each[0] <= timestamp]
        return max(fitting)[2] if fitting else ""
