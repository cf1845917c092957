# Idea: build every sequence of terms that adds up to the target, sort each, and drop the repeats.
# Time O(n^(target / m)) calls for a least candidate m, space O(target / m) besides the answer.
class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        found, terms = set(), []

        def extend(remaining: int) -> None:
            if remaining == 0:
                found.add(tuple(sorted(terms)))
                return
            for candidate in candidates:
                if candidate <= remaining:
                    terms.append(candidate)
                    extend(remaining - candidate)
                    terms.pop()

        extend(target)
        return [list(combination) for combination in found]
