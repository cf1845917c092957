# Mistake: it allows k flights, but k stops allow k + 1.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k):
            before = cheapest.copy()
            for start, end, price in flights:
                cheapest[end] = min(cheapest[end], before[start] + price)
        return -1 if cheapest[dst] == inf else cheapest[dst]
