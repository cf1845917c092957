# Idea: double the table by copying its top left block, with `half` added beside and below it.
# Time O(4^k), space O(4^k).
class Solution:
    def roundRobin(self, k: int) -> List[List[int]]:
        n = 1 << k
        # Column 0 holds the player's own number, which makes every block a square.
        table = [[0] * n for _ in range(n)]
        half = 1
        while half < n:
            for row in range(half):
                for col in range(half):
                    table[row + half][col] = table[row][col] + half
                    table[row][col + half] = table[row][col] + half
                    table[row + half][col + half] = table[row][col]
            half *= 2
        return [line[1:] for line in table]
