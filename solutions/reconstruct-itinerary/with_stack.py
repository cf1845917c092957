# Idea: Hierholzer's algorithm, with a stack in place of the recursion.
# Time O(n log n) for n tickets, space O(n).
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        destinations = defaultdict(list)
        for start, end in sorted(tickets, reverse=True):
            destinations[start].append(end)
        route, stack = [], ["JFK"]
        while stack:
            onward = destinations[stack[-1]]
            if onward:
                stack.append(onward.pop())
            else:
                route.append(stack.pop())
        return route[::-1]
