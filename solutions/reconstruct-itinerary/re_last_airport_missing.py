# Mistake: an airport that no ticket leaves has no entry in the map.
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = {}
        for start, end in sorted(tickets, reverse=True):
            destinations.setdefault(start, []).append(end)
        route = []

        def visit(airport):
            onward = destinations[airport]
            while onward:
                visit(onward.pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
