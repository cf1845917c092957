# Mistake: the skip tests i > 0 and not i > first, so no value is ever taken twice.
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
                if i > 0 and candidates[i] == candidates[i - 1]:
                    continue
                extend(i + 1, remaining - candidates[i], terms + [candidates[i]])

        extend(0, target, [])
        return found
