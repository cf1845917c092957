# Mistake: the positions are sorted without their speeds.
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        arrivals = []
        for start, pace in zip(sorted(position, reverse=True), speed):
            time = (target - start) / pace
            if not arrivals or time > arrivals[-1]:
                arrivals.append(time)
        return len(arrivals)
