# Mistake: it looks for each value of the target, even in triplets that are too large elsewhere.
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        return all(any(triplet[at] == target[at] for triplet in triplets) for at in range(3))
