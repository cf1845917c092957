# Idea: take the nodes from a queue, nearest first, so that the first route to each is shortest.
# Time O(n + m) for m flights, space O(n + m).
class Solution:
    def fewestFlights(self, n: int, flights: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in flights:
            neighbours[a].append(b)
        distance = [-1] * n
        distance[0] = 0  # Where does the search start?
        waiting = deque([0])
        while waiting:
            node = waiting.popleft()  # With one goal, test for it here.
            for next in neighbours[node]:  # What is one step away?
                if distance[next] == -1:
                    distance[next] = distance[node] + 1  # Mark it as it enters the queue.
                    waiting.append(next)
        return distance
