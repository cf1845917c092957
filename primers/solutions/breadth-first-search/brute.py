# Idea: list where you can be after exactly 0, 1, 2, ... flights, and note each first appearance.
# Time O(n m) for m flights, space O(n).
class Solution:
    def fewestFlights(self, n: int, flights: List[List[int]]) -> List[int]:
        fewest, places = {}, {0}
        for taken in range(n):
            for place in places:
                fewest.setdefault(place, taken)
            places = {b for a, b in flights if a in places}
        return [fewest.get(place, -1) for place in range(n)]
