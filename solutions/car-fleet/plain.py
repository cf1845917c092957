# Idea: from the front, a car leads a new fleet if it would arrive later than the fleet ahead.
# Time O(n log n), space O(n).
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        cars = sorted(zip(position, speed, strict=True), reverse=True)
        arrivals = []
        for start, pace in cars:
            # Within the bounds, Python's float tells any two different times apart.
            time = (target - start) / pace
            if not arrivals or time > arrivals[-1]:
                arrivals.append(time)
        return len(arrivals)
