# Mistake: a round reads the prices that it has just written, so it can take several flights.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            for start, end, price in flights:
                cheapest[end] = min(cheapest[end], cheapest[start] + price)
        return -1 if cheapest[dst] == inf else cheapest[dst]
