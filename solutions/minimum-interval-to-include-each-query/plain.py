# Idea: take the queries in rising order, with the started intervals in a min-heap by size.
# Time O(n log n + q log q) for n intervals and q queries, space O(n + q).
class Solution:
    def minInterval(self, intervals: List[List[int]], queries: List[int]) -> List[int]:
        intervals.sort(key=lambda interval: interval[0])
        order = sorted(range(len(queries)), key=lambda index: queries[index])

        answers = [0] * len(queries)
        # Each entry is an interval's size and its right end.
        heap = []
        started = 0
        for index in order:
            query = queries[index]
            while started < len(intervals) and intervals[started][0] <= query:
                left, right = intervals[started]
                heappush(heap, (right - left + 1, right))
                started += 1
            while heap and heap[0][1] < query:
                heappop(heap)
            answers[index] = heap[0][0] if heap else -1
        return answers
