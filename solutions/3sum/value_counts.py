# Idea: choose the two lower values among the different ones; the counts tell if the third is there.
# Time O(n + d^2) for d different values, space O(d) besides the result.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        triples = []
        for i, low in enumerate(values):
            for middle in values[i:]:
                high = -low - middle
                if high < middle:
                    break
                if high in counts:
                    triple = [low, middle, high]
                    if triple.count(middle) <= counts[middle]:
                        triples.append(triple)
        return triples
