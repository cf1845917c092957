# Mistake: the live list is recorded, where a copy is needed.
class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        combinations, terms = [], []

        def extend(first: int, remaining: int) -> None:
            if remaining == 0:
                combinations.append(terms)
                return
            for i in range(first, len(candidates)):
                if candidates[i] > remaining:
                    break
                terms.append(candidates[i])
                extend(i, remaining - candidates[i])
                terms.pop()

        extend(0, target)
        return combinations
