# Mistake: there are 2 * k players, not 2 to the power k.
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 2 * k
        seats = list(range(n))
        table = [[] for _ in range(n)]
        for _ in range(n - 1):
            for player, opponent in zip(seats, reversed(seats), strict=True):
                table[player].append(opponent)
            seats.insert(1, seats.pop())
        return table
