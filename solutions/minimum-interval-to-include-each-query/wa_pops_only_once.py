# Mistake: at most one ended interval is popped for each query.
class Solution:
    def minInterval(self, intervals: List[List[int]], queries: List[int]) -> List[int]:
        waiting = sorted(intervals, reverse=True)
        heap, answer_to = [], {}
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(heap, (right - left + 1, right))
            if heap and heap[0][1] < query:
                heappop(heap)
            answer_to[query] = heap[0][0] if heap else -1
        return [answer_to[query] for query in queries]
