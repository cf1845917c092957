# Mistake: each row lists the other players in turn, but two opponents do not agree on their day.
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 1 << k
        return [[(player + day + 1) % n for day in range(n - 1)] for player in range(n)]
