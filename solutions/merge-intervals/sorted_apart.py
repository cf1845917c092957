# Idea: sort the starts and the ends apart. There is a gap wherever the k-th end comes before the
# next start, since all k intervals that have begun are then over.
# Time O(n log n), space O(n).
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        starts = sorted(start for start, _ in intervals)
        ends = sorted(end for _, end in intervals)
        cuts = [k for k in range(1, len(starts)) if ends[k - 1] < starts[k]]
        return [[starts[low], ends[high - 1]] for low, high in pairwise([0, *cuts, len(starts)])]
