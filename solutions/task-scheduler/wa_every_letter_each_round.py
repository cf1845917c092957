# Mistake: each round runs every letter that is left, so the rare ones are used up too early.
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        time = 0
        while counts:
            busy = len(counts)
            counts = [count - 1 for count in counts if count > 1]
            time += max(busy, n + 1) if counts else busy
        return time
