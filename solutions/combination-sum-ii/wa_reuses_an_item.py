# Mistake: the next call starts at i, so the same item can be taken again.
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
                if i > first and candidates[i] == candidates[i - 1]:
                    continue
                extend(i, remaining - candidates[i], terms + [candidates[i]])

        extend(0, target, [])
        return found
