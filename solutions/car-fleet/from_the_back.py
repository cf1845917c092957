# Idea: from the back, each car takes in the fleets behind it that would arrive no later.
# Time O(n log n), space O(n).
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        arrivals = []
        for start, pace in sorted(zip(position, speed, strict=True)):
            time = (target - start) / pace
            while arrivals and arrivals[-1] <= time:
                arrivals.pop()
            arrivals.append(time)
        return len(arrivals)
