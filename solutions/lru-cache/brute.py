# Idea: keep the pairs of a key and a value in a list, newest first, and search it for each call.
# Time O(capacity) for each call, space O(capacity).
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries = []

    def get(self, key: int) -> int:
        for stored, value in self.entries:
            if stored == key:
                self.put(key, value)
                return value
        return -1

    def put(self, key: int, value: int) -> None:
        others = [entry for entry in self.entries if entry[0] != key]
        self.entries = [(key, value), *others][: self.capacity]
