# Idea: from each day, walk forward to the first warmer one.
# Time O(n^2), space O(1) beside the result.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        for day, temperature in enumerate(temperatures):
            for later in range(day + 1, len(temperatures)):
                if temperatures[later] > temperature:
                    wait[day] = later - day
                    break
        return wait
