# Mistake: an airport is written down on arrival, so a dead end stays in the middle of the route.
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = defaultdict(list)
        for start, end in sorted(tickets, reverse=True):
            destinations[start].append(end)
        route = []

        def visit(airport):
            route.append(airport)
            onward = destinations[airport]
            while onward:
                visit(onward.pop())

        visit("JFK")
        return route
