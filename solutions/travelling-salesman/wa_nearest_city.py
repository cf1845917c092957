# Mistake: it always goes to the nearest new city, which can leave only long roads for the end.
class Solution:
    def shortestTour(self, distance: List[List[int]]) -> List[int]:
        tour = [0]
        while len(tour) < len(distance):
            unvisited = [city for city in range(len(distance)) if city not in tour]
            tour.append(min(unvisited, key=lambda city: distance[tour[-1]][city]))
        return tour
