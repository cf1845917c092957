# Idea: k + 1 rounds of Bellman-Ford. Each adds one flight to the prices of the round before.
# Time O((k + 1)(n + m)) for n cities and m flights, space O(n).
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            before = cheapest.copy()
            for start, end, price in flights:
                cheapest[end] = min(cheapest[end], before[start] + price)
        return -1 if cheapest[dst] == inf else cheapest[dst]
