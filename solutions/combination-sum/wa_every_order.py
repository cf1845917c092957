# Mistake: every loop starts at index 0, so a combination comes once for each of its orders.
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
                extend(0, remaining - candidates[i])
                terms.pop()

        extend(0, target)
        return combinations
