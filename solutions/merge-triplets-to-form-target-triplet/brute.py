# Idea: each position needs only one triplet, so try merging every choice of three.
# Time O(n^3), space O(n).
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        return any(
            list(map(max, first, second, third)) == target
            for first, second, third in combinations_with_replacement(triplets, 3)
        )
