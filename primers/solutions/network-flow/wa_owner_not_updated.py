# Mistake: only the free job at the end of the path gets a new owner.
class Solution:
    def mostJobs(self, m: int, skills: List[List[int]]) -> int:
        owner = [-1] * m

        def augment(worker: int, seen: Set[int]) -> bool:
            for job in skills[worker]:
                if job in seen:
                    continue
                seen.add(job)
                if owner[job] == -1:
                    owner[job] = worker
                    return True
                if augment(owner[job], seen):
                    return True
            return False

        return sum(augment(worker, set()) for worker in range(len(skills)))
