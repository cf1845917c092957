# Mistake: a joined tree goes to the back of the queue, and not to the place of its weight.
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        n = len(counts)
        nodes = 2 * n - 1
        queue = deque(sorted((count, node) for node, count in enumerate(counts)))
        children = {}
        for node in range(n, nodes):
            left_weight, left = queue.popleft()
            right_weight, right = queue.popleft()
            children[node] = left, right
            queue.append((left_weight + right_weight, node))
        words = [""] * nodes
        for node in reversed(range(n, nodes)):
            left, right = children[node]
            words[left] = words[node] + "0"
            words[right] = words[node] + "1"
        return words[:n]
