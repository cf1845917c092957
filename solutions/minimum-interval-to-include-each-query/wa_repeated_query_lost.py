# Mistake: each query value maps to one index, so a repeated query is answered only once.
class Solution:
    def minInterval(self, intervals: List[List[int]], queries: List[int]) -> List[int]:
        waiting = sorted(intervals, reverse=True)
        index_of = {query: index for index, query in enumerate(queries)}
        heap, answers = [], [-1] * len(queries)
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(heap, (right - left + 1, right))
            while heap and heap[0][1] < query:
                heappop(heap)
            if heap:
                answers[index_of[query]] = heap[0][0]
        return answers
