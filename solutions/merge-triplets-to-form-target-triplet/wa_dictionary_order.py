# Mistake: <= on lists is dictionary order, and does not compare every position.
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            if triplet <= target:
                merged = list(map(max, merged, triplet))
        return merged == target
