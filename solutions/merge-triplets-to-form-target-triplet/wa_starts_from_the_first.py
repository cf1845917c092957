# Mistake: the first triplet is always used, even if it exceeds the target.
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        merged = triplets[0]
        for triplet in triplets[1:]:
            if all(value <= wanted for value, wanted in zip(triplet, target)):
                merged = list(map(max, merged, triplet))
        return merged == target
