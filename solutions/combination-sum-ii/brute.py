# Idea: keep the set of combinations for each sum, and offer one item at a time to all of them.
# Time O(n target) and space O(target) for each combination whose sum is at most target.
class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        with_sum = [set() for _ in range(target + 1)]
        with_sum[0].add(())
        for value in sorted(candidates):
            # The sums fall, so that a combination does not get this item twice.
            for total in range(target, value - 1, -1):
                with_sum[total] |= {(*terms, value) for terms in with_sum[total - value]}
        return [list(terms) for terms in with_sum[target]]
