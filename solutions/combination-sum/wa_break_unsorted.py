# Mistake: the loop ends at the first candidate that is too large, but they are not sorted.
class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        combinations, terms = [], []

        def extend(first: int, remaining: int) -> None:
            if remaining == 0:
                combinations.append(terms.copy())
                return
            for i in range(first, len(candidates)):
                if candidates[i] > remaining:
                    break
                terms.append(candidates[i])
                extend(i, remaining - candidates[i])
                terms.pop()

        extend(0, target)
        return combinations
