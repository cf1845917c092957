# Idea: each join is at least as heavy as the one before, so two sorted queues can replace the heap.
# On a tie this takes the joined tree, and the lighter of the two trees gets the bit 1.
# Time O(n log n + L) for words of L bits in all, space O(n + L).
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        n = len(counts)
        leaves = deque(sorted((count, node) for node, count in enumerate(counts)))
        joined = deque()

        def lightest() -> tuple[int, int]:
            if not leaves or (joined and joined[0][0] <= leaves[0][0]):
                return joined.popleft()
            return leaves.popleft()

        children = {}
        for node in range(n, 2 * n - 1):
            right_weight, right = lightest()
            left_weight, left = lightest()
            children[node] = left, right
            joined.append((left_weight + right_weight, node))
        words = [""] * (2 * n - 1)
        for node, (left, right) in reversed(children.items()):
            words[left] = words[node] + "0"
            words[right] = words[node] + "1"
        return words[:n]
