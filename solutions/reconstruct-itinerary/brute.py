# Idea: try the routes in dictionary order, and return the first one that uses every ticket.
# Time O(n * n!) at worst for n tickets, space O(n).
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        unused = Counter(map(tuple, sorted(tickets)))
        route = ["JFK"]

        def can_finish():
            if len(route) == len(tickets) + 1:
                return True
            for start, end in unused:
                if start == route[-1] and unused[start, end] > 0:
                    unused[start, end] -= 1
                    route.append(end)
                    if can_finish():
                        return True
                    route.pop()
                    unused[start, end] += 1
            return False

        can_finish()
        return route
