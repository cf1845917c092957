# Mistake: equal values each start a branch, so their combinations are listed more than once.
class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        found = []

        def extend(first, remaining, terms):
            if remaining == 0:
                found.append(terms)
                return
            for i in range(first, len(candidates)):
                if candidates[i] > remaining:
                    break
                extend(i + 1, remaining - candidates[i], terms + [candidates[i]])

        extend(0, target, [])
        return found
