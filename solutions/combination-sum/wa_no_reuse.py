# Mistake: the recursion goes on from i + 1, so no candidate can repeat.
class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        combinations, terms = [], []

        def extend(first: int, remaining: int) -> None:
            if remaining == 0:
                combinations.append(terms.copy())
                return
            for i in range(first, len(candidates)):
                if candidates[i] > remaining:
                    break
                terms.append(candidates[i])
                extend(i + 1, remaining - candidates[i])
                terms.pop()

        extend(0, target)
        return combinations
