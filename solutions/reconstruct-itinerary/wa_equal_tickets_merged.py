# Mistake: the destinations are a set, so equal tickets count as one.
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = defaultdict(set)
        for start, end in tickets:
            destinations[start].add(end)
        route = []

        def visit(airport):
            onward = destinations[airport]
            while onward:
                smallest = min(onward)
                onward.remove(smallest)
                visit(smallest)
            route.append(airport)

        visit("JFK")
        return route[::-1]
