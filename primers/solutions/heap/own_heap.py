# Idea: the same method, with the heap's two operations written out.
# Time O((n + k) log k) for n customers and k tills, space O(k).
def push(heap: List[int], item: int) -> None:
    heap.append(item)
    at = len(heap) - 1
    while at > 0 and heap[at] < heap[(at - 1) // 2]:
        parent = (at - 1) // 2
        heap[at], heap[parent] = heap[parent], heap[at]
        at = parent


def pop(heap: List[int]) -> int:
    heap[0], heap[-1] = heap[-1], heap[0]
    top = heap.pop()
    at = 0
    while (child := 2 * at + 1) < len(heap):
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[at] <= heap[child]:
            break
        heap[at], heap[child] = heap[child], heap[at]
        at = child
    return top


class Solution:
    def closingTime(self, durations: List[int], tills: int) -> int:
        heap = [0] * tills
        for duration in durations:
            start = pop(heap)
            push(heap, start + duration)
        return max(heap)
