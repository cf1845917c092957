# Mistake: the answers come in the order of the sorted queries.
class Solution:
    def minInterval(self, intervals: List[List[int]], queries: List[int]) -> List[int]:
        waiting = sorted(intervals, reverse=True)
        heap, answers = [], []
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(heap, (right - left + 1, right))
            while heap and heap[0][1] < query:
                heappop(heap)
            answers.append(heap[0][0] if heap else -1)
        return answers
