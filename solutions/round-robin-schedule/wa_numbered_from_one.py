# Mistake: the players are numbered from 1, as in many textbooks.
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 1 << k
        table = [[0] * n for _ in range(n)]
        table[0][0] = 1
        half = 1
        while half < n:
            for row in range(half):
                for col in range(half):
                    table[row + half][col] = table[row][col] + half
                    table[row][col + half] = table[row][col] + half
                    table[row + half][col + half] = table[row][col]
            half *= 2
        return [line[1:] for line in table]
