# Mistake: the table is filled row by row, so the cost of the right part is still 0 when read.
class Solution:
    def matrixChain(self, dims: List[int]) -> str:
        n = len(dims) - 1
        cost = [[0] * (n + 1) for _ in range(n + 1)]
        split = [[0] * (n + 1) for _ in range(n + 1)]
        for first in range(1, n):
            for last in range(first + 1, n + 1):
                cost[first][last] = inf
                for cut in range(first, last):
                    product = dims[first - 1] * dims[cut] * dims[last]
                    total = cost[first][cut] + cost[cut + 1][last] + product
                    if total < cost[first][last]:
                        cost[first][last] = total
                        split[first][last] = cut

        def write(first: int, last: int) -> str:
            if first == last:
                return f"A{first}"
            cut = split[first][last]
            return f"({write(first, cut)}{write(cut + 1, last)})"

        return write(1, n)
