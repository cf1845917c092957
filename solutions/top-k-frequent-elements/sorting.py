# Idea: count the values, sort the different ones by count, and take the first k.
# Time O(n + d log d) for d different values, space O(d).
class Solution:
    def topKFrequent(self, nums: List[int], k: int) -> List[int]:
        count_of = Counter(nums)
        ranked = sorted(count_of, key=lambda value: count_of[value], reverse=True)
        return ranked[:k]
