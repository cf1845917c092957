# Mistake: the distance is the count of today's pops, which misses the days popped earlier.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        waiting = []
        for today, temperature in enumerate(temperatures):
            pops = 0
            while waiting and temperatures[waiting[-1]] < temperature:
                pops += 1
                wait[waiting.pop()] = pops
            waiting.append(today)
        return wait
