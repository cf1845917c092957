# Idea: delay jobs until no rule is broken. With no cycle, n rounds are enough to see that.
# Time O(n^2 m) for n jobs and m rules, space O(n).
class Solution:
    def finishingDays(self, days: List[int], rules: List[List[int]]) -> List[int]:
        finish = days
        for _ in days:
            later = [
                length + max((finish[a] for a, b in rules if b == job), default=0)
                for job, length in enumerate(days)
            ]
            if later == finish:
                return finish
            finish = later
        return []
