# Idea: Hierholzer's algorithm. An airport with no ticket left is the end of what remains to write.
# Time O(n log n) for n tickets, space O(n).
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = defaultdict(list)
        for start, end in sorted(tickets, reverse=True):
            destinations[start].append(end)
        route = []

        def visit(airport):
            onward = destinations[airport]
            while onward:
                visit(onward.pop())
            route.append(airport)

        visit("JFK")
        return route[::-1]
