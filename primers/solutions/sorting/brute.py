# Idea: measure every pair of houses.
# Time O(n^2), space O(n^2).
class Solution:
    def closestHouses(self, positions: List[int]) -> List[int]:
        pairs = []
        for (i, here), (j, there) in permutations(enumerate(positions), 2):
            if here < there:
                pairs.append((there - here, here, [i, j]))
        return min(pairs)[2]
