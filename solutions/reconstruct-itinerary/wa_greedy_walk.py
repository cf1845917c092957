# Mistake: it always takes the smallest flight, and stops at a dead end with tickets left.
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = defaultdict(list)
        for start, end in sorted(tickets, reverse=True):
            destinations[start].append(end)
        route = ["JFK"]
        while destinations[route[-1]]:
            route.append(destinations[route[-1]].pop())
        return route
