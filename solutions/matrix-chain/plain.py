# Idea: the last product cuts a run of matrices in two, and each part is a smaller problem. Solve
# the runs from short to long, keep the best cut of each, and write the brackets from those cuts.
# Time O(n^3), space O(n^2).
class Solution:
    def matrixChain(self, dims: List[int]) -> str:
        n = len(dims) - 1
        cost = [[0] * (n + 1) for _ in range(n + 1)]
        split = [[0] * (n + 1) for _ in range(n + 1)]
        for length in range(2, n + 1):
            for first in range(1, n - length + 2):
                last = first + length - 1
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
