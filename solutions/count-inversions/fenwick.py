# Idea: a Fenwick tree over the values' ranks counts the larger values that came before each one.
# Time O(n log n), space O(n).
class Solution:
    def countInversions(self, nums: List[int]) -> int:
        rank = {value: place for place, value in enumerate(sorted(set(nums), reverse=True), 1)}
        tree = [0] * (len(rank) + 1)
        inversions = 0
        for value in nums:
            node = rank[value] - 1
            while node > 0:
                inversions += tree[node]
                node -= node & -node
            node = rank[value]
            while node < len(tree):
                tree[node] += 1
                node += node & -node
        return inversions
