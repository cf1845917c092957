# Idea: Floyd-Warshall. Allow each stop in turn as a place to change, for every pair of stops.
# Time O(n^3 + m) for m buses, space O(n^2).
class Solution:
    def cheapestTrip(self, n: int, fare: int, buses: List[List[int]]) -> int:
        cost = [[abs(a - b) * fare for b in range(n)] for a in range(n)]
        for a, b, price in buses:
            cost[a][b] = min(cost[a][b], price)
        for middle, a, b in product(range(n), repeat=3):
            cost[a][b] = min(cost[a][b], cost[a][middle] + cost[middle][b])
        return cost[0][n - 1]
