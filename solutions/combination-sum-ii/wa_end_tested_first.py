# Mistake: a call past the last item returns before it has looked at the sum.
class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        found = []

        def extend(first, remaining, terms):
            if first == len(candidates) or remaining < 0:
                return
            if remaining == 0:
                found.append(terms)
                return
            for i in range(first, len(candidates)):
                if i > first and candidates[i] == candidates[i - 1]:
                    continue
                extend(i + 1, remaining - candidates[i], terms + [candidates[i]])

        extend(0, target, [])
        return found
