# Mistake: the jobs are handled by number, so a job may use a time that is not final yet.
class Solution:
    def finishingDays(self, days: List[int], rules: List[List[int]]) -> List[int]:
        finish = days.copy()
        for node in range(len(days)):
            for a, b in rules:
                if b == node:
                    finish[node] = max(finish[node], finish[a] + days[node])
        return finish
