# Mistake: each round starts from infinity, so trips with fewer than k stops are lost.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            before, cheapest = cheapest, [inf] * n
            for start, end, price in flights:
                cheapest[end] = min(cheapest[end], before[start] + price)
        return -1 if cheapest[dst] == inf else cheapest[dst]
