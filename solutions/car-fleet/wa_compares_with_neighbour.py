# Mistake: a car is compared with the own time of the car ahead, which may itself be held up.
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        cars = sorted(zip(position, speed), reverse=True)
        times = [(target - start) / pace for start, pace in cars]
        return 1 + sum(behind > ahead for ahead, behind in zip(times, times[1:]))
