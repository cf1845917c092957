# Idea: for each worker, search for an augmenting path: a chain of moves that ends at a free job.
# Time O(n (m + e)) for n workers with e skills in all, space O(m).
class Solution:
    def mostJobs(self, m: int, skills: List[List[int]]) -> int:
        owner = [-1] * m

        def augment(worker: int) -> bool:
            for job in skills[worker]:  # Which pairs are allowed? Only this changes.
                if seen[job]:
                    continue
                seen[job] = True
                if owner[job] == -1 or augment(owner[job]):  # It is free, or its owner moves.
                    owner[job] = worker
                    return True
            return False

        matched = 0
        for worker in range(len(skills)):
            seen = [False] * m
            if augment(worker):
                matched += 1
        return matched
