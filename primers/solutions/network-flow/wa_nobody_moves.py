# Mistake: each worker takes the first free job, and no choice is ever changed.
class Solution:
    def mostJobs(self, m: int, skills: List[List[int]]) -> int:
        taken = set()
        for jobs in skills:
            for job in jobs:
                if job not in taken:
                    taken.add(job)
                    break
        return len(taken)
