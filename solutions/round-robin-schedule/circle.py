# Idea: seat the players in two facing rows. Each day one stays, and the others move round a seat.
# Time O(4^k), space O(2^k) besides the answer.
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 1 << k
        seats = list(range(n))
        table = [[] for _ in range(n)]
        for _ in range(n - 1):
            for player, opponent in zip(seats, reversed(seats), strict=True):
                table[player].append(opponent)
            seats.insert(1, seats.pop())
        return table
