# Mistake: a letter runs again n slots later, which leaves only n - 1 slots between.
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max((most - 1) * n + counts.count(most), len(tasks))
