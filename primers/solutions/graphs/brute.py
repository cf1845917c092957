# Idea: read all the roads n times, and add both ends of each road that touches a reached town.
# Time O(n m) for m roads, space O(n).
class Solution:
    def reachableTowns(self, n: int, roads: List[List[int]], start: int) -> List[int]:
        reached = {start}
        for _ in range(n):
            for road in roads:
                if reached.intersection(road):
                    reached.update(road)
        return sorted(reached)
