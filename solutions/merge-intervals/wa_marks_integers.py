# Mistake: only the covered integers are marked, so a gap between two neighbouring ones is lost.
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        covered = [False] * (max(end for _, end in intervals) + 1)
        for start, end in intervals:
            covered[start : end + 1] = [True] * (end - start + 1)
        merged = []
        for point, is_covered in enumerate(covered):
            if is_covered and merged and merged[-1][1] == point - 1:
                merged[-1][1] = point
            elif is_covered:
                merged.append([point, point])
        return merged
