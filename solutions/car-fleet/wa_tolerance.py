# Mistake: times within 10^-9 count as equal, but different times can be closer than that.
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        arrivals = []
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if not arrivals or time > arrivals[-1] + 1e-9:
                arrivals.append(time)
        return len(arrivals)
