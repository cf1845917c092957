# Mistake: a day with the same temperature ends the wait.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        waiting = []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] <= temperature:
                day = waiting.pop()
                wait[day] = today - day
            waiting.append(today)
        return wait
