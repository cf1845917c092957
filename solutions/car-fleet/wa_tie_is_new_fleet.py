# Mistake: cars that meet exactly at the target count as two fleets.
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        arrivals = []
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if not arrivals or time >= arrivals[-1]:
                arrivals.append(time)
        return len(arrivals)
