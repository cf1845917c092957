# Mistake: a map from a temperature to its waiting day loses the earlier of two equal days.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        day_with = {}
        for today, temperature in enumerate(temperatures):
            for colder in [each for each in day_with if each < temperature]:
                day = day_with.pop(colder)
                wait[day] = today - day
            day_with[temperature] = today
        return wait
