# Idea: go backwards, and use the answers of later days to jump over those that are too cold.
# Time O(n), space O(1) beside the result.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        wait = [0] * len(temperatures)
        for day in range(len(temperatures) - 2, -1, -1):
            later = day + 1
            while temperatures[later] <= temperatures[day] and wait[later] > 0:
                later += wait[later]
            if temperatures[later] > temperatures[day]:
                wait[day] = later - day
        return wait
