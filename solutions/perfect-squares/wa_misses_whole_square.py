# Mistake: the loop stops before a square that equals the total.
class Solution:
    def numSquares(self, n: int) -> int:
        fewest = list(range(n + 1))
        for total in range(1, n + 1):
            root = 1
            while root * root < total:
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
                root += 1
        return fewest[n]
