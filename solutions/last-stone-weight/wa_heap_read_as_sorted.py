# Mistake: heap[1] is taken for the second heaviest stone, which may be heap[2].
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        heap = [-weight for weight in stones]
        while len(heap) > 1:
            heapify(heap)
            heap = [*heap[2:], heap[0] - heap[1]]
        return -heap[0]
