# Idea: search the route for an opposite pair, remove it, and start again.
# Time O(n^2), space O(n).
class Solution:
    def shortenRoute(self, route: str) -> str:
        i = 0
        while i + 1 < len(route):
            if route[i : i + 2] in ("NS", "SN", "EW", "WE"):
                route = route[:i] + route[i + 2 :]
                i = 0
            else:
                i += 1
        return route
