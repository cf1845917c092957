# Idea: try every last product, and solve both of its factors again each time.
# Time O(n 3^n), space O(n^2).
class Solution:
    def matrixChain(self, dims: List[int]) -> str:
        # The cost and the order for the product that has dims[left] rows and dims[right] columns.
        def cheapest(left: int, right: int) -> Tuple[int, str]:
            if left + 1 == right:
                return 0, f"A{right}"
            best = inf, ""
            for middle in range(left + 1, right):
                left_cost, left_order = cheapest(left, middle)
                right_cost, right_order = cheapest(middle, right)
                product = dims[left] * dims[middle] * dims[right]
                if left_cost + right_cost + product < best[0]:
                    best = left_cost + right_cost + product, f"({left_order}{right_order})"
            return best

        return cheapest(0, len(dims) - 1)[1]
