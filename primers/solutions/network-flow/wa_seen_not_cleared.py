# Mistake: the marks of one search are kept for the next, so no job can change hands.
class Solution:
    def mostJobs(self, m: int, skills: List[List[int]]) -> int:
        owner, seen = [-1] * m, [False] * m

        def augment(worker: int) -> bool:
            for job in skills[worker]:
                if seen[job]:
                    continue
                seen[job] = True
                if owner[job] == -1 or augment(owner[job]):
                    owner[job] = worker
                    return True
            return False

        return sum(augment(worker) for worker in range(len(skills)))
