# Mistake: it remembers the values that matched, so one match counts for every equal value.
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        matched = set()
        for triplet in triplets:
            if all(value <= wanted for value, wanted in zip(triplet, target)):
                matched.update(value for value, wanted in zip(triplet, target) if value == wanted)
        return matched == set(target)
