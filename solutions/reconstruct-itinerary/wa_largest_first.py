# Mistake: the lists are sorted upwards, so pop() takes the largest airport.
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = defaultdict(list)
        for start, end in sorted(tickets):
            destinations[start].append(end)
        route = []

        def visit(airport):
            onward = destinations[airport]
            while onward:
                visit(onward.pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
