# Mistake: the last round counts as n + 1 slots too, although nothing follows it.
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        left = Counter(tasks)
        time = 0
        while left:
            left -= Counter(letter for letter, _ in left.most_common(n + 1))
            time += n + 1
        return time
