# Idea: Huffman's algorithm. Join the two lightest trees until one is left, and read each word on
# the way from the root to its leaf. Nodes 0 to n - 1 are the leaves, and the joins come after.
# Time O(n log n + L) for words of L bits in all, space O(n + L).
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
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
        # A parent has a higher number than its children, so its word is ready before theirs.
        words = [""] * nodes
        for node in reversed(range(n, nodes)):
            left, right = children[node]
            words[left] = words[node] + "0"
            words[right] = words[node] + "1"
        return words[:n]
