# Idea: the most frequent letters force a frame of slots. If the rest overflow it, none is idle.
# Time O(m) for m tasks, space O(1).
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        frame = (most - 1) * (n + 1) + tied
        return max(frame, len(tasks))
