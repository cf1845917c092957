# Idea: try every last product by recursion, and remember the cheapest order of each run. Of equally
# good cuts, this keeps the last.
# Time O(n^3), space O(n^3), since each run keeps its order as a string.
class Solution:
    def matrixChain(self, dims: List[int]) -> str:
        @cache
        def cheapest(first: int, last: int) -> Tuple[int, str]:
            if first == last:
                return 0, f"A{first}"

            def total(cut: int) -> int:
                product = dims[first - 1] * dims[cut] * dims[last]
                return cheapest(first, cut)[0] + cheapest(cut + 1, last)[0] + product

            cut = min(reversed(range(first, last)), key=total)
            return total(cut), f"({cheapest(first, cut)[1]}{cheapest(cut + 1, last)[1]})"

        return cheapest(1, len(dims) - 1)[1]
