# Idea: sort, and let each loop try a value only once, so that no combination is built twice.
# Time O(n) for each combination whose sum is at most target, space O(n) besides the answer.
class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        found, terms = [], []

        def extend(first: int, remaining: int) -> None:
            if remaining == 0:
                found.append(terms.copy())
                return
            for i in range(first, len(candidates)):
                if candidates[i] > remaining:
                    break
                if i > first and candidates[i] == candidates[i - 1]:
                    continue
                terms.append(candidates[i])
                extend(i + 1, remaining - candidates[i])
                terms.pop()

        extend(0, target)
        return found
