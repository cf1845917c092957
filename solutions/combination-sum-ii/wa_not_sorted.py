# Mistake: the candidates are not sorted, so equal values that are apart are not skipped.
class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        found = []

        def extend(first, remaining, terms):
            if remaining == 0:
                found.append(terms)
                return
            for i in range(first, len(candidates)):
                if i > first and candidates[i] == candidates[i - 1]:
                    continue
                if candidates[i] <= remaining:
                    extend(i + 1, remaining - candidates[i], terms + [candidates[i]])

        extend(0, target, [])
        return found
