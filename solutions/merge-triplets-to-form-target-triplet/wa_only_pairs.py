# Mistake: it merges at most two triplets, although each position may need its own.
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        pairs = combinations_with_replacement(triplets, 2)
        return any(list(map(max, first, second)) == target for first, second in pairs)
