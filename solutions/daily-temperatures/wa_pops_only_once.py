# Mistake: a warm day answers only the top of the stack.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        waiting = []
        for today, temperature in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                wait[day] = today - day
            waiting.append(today)
        return wait
