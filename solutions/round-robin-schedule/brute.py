# Idea: backtrack over the pairs, giving each the first day on which both players are free.
# Time O(8^k), since this order of pairs never meets a dead end, space O(4^k).
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 1 << k
        pairs = list(combinations(range(n), 2))
        table = [[None] * (n - 1) for _ in range(n)]

        def place(index: int) -> bool:
            if index == len(pairs):
                return True
            first, second = pairs[index]
            for day in range(n - 1):
                if table[first][day] is None and table[second][day] is None:
                    table[first][day], table[second][day] = second, first
                    if place(index + 1):
                        return True
                    table[first][day] = table[second][day] = None
            return False

        place(0)
        return table
