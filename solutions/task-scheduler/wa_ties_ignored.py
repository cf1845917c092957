# Mistake: the last row gets one slot, however many letters tie for the most.
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        most = max(Counter(tasks).values())
        return max((most - 1) * (n + 1) + 1, len(tasks))
