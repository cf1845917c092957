# Idea: build each combination in ascending order only, so that it is met exactly once.
# Time O(n^(target / m)) at worst for a least candidate m, space O(target / m) besides the answer.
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
                extend(i, remaining - candidates[i])
                terms.pop()

        extend(0, target)
        return combinations
