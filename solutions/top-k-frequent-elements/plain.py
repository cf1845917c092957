# Idea: a count is at most n, so put each value in the bucket of its count, and read from the top.
# Time O(n), space O(n).
class Solution:
    def topKFrequent(self, nums: List[int], k: int) -> List[int]:
        count_of = Counter(nums)
        with_count = [[] for _ in range(len(nums) + 1)]
        for value in count_of:
            with_count[count_of[value]].append(value)
        top = []
        # No tie crosses the k-th place, so whole buckets add up to exactly k values.
        count = len(nums)
        while len(top) < k:
            top.extend(with_count[count])
            count -= 1
        return top
