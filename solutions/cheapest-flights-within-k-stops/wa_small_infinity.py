# Mistake: its "infinity" is above the price of any flight, but not of every trip.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [10**5] * n
        cheapest[src] = 0
        for _ in range(k + 1):
            before = cheapest.copy()
            for start, end, price in flights:
                cheapest[end] = min(cheapest[end], before[start] + price)
        return -1 if cheapest[dst] == 10**5 else cheapest[dst]
