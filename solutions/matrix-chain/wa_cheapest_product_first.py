# Mistake: it always does the cheapest product next, which can make the later ones cost more.
class Solution:
    def matrixChain(self, dims: List[int]) -> str:
        factors = [f"A{number}" for number in range(1, len(dims))]
        while len(factors) > 1:
            i = min(range(1, len(factors)), key=lambda i: dims[i - 1] * dims[i] * dims[i + 1])
            factors[i - 1 : i + 1] = [f"({factors[i - 1]}{factors[i]})"]
            del dims[i]
        return factors[0]
