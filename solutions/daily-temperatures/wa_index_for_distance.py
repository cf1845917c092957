# Mistake: the result holds the index of the warmer day, and not the distance to it.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        waiting = []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < temperature:
                wait[waiting.pop()] = today
            waiting.append(today)
        return wait
