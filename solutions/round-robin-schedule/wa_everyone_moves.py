# Mistake: in the circle method no player stays in place, so the same pairs come round again.
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 1 << k
        seats = list(range(n))
        table = [[] for _ in range(n)]
        for _ in range(n - 1):
            for player, opponent in zip(seats, reversed(seats), strict=True):
                table[player].append(opponent)
            seats.insert(0, seats.pop())
        return table
