# Mistake: the counts are sorted first, so the words come back in that order and not the input's.
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        counts.sort()
        n = len(counts)
        nodes = 2 * n - 1
        heap = [(count, node) for node, count in enumerate(counts)]
        heapify(heap)
        children = {}
        for node in range(n, nodes):
            left_weight, left = heappop(heap)
            right_weight, right = heappop(heap)
            children[node] = left, right
            heappush(heap, (left_weight + right_weight, node))
        words = [""] * nodes
        for node in reversed(range(n, nodes)):
            left, right = children[node]
            words[left] = words[node] + "0"
            words[right] = words[node] + "1"
        return words[:n]
