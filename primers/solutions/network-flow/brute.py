# Idea: list every set of jobs that the workers so far can hold, and take the largest.
# Time O(2^m * e * m) for e skills in all, space O(2^m * m).
class Solution:
    def mostJobs(self, m: int, skills: List[List[int]]) -> int:
        possible = {frozenset()}
        for jobs in skills:
            possible |= {taken | {job} for taken in possible for job in jobs}
        return max(len(taken) for taken in possible)
