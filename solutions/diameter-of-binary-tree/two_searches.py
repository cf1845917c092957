# Idea: a node that is farthest from the root is an end of a longest path, so search from there.
# Time O(n), space O(n).
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        nodes, neighbours = [root], defaultdict(list)
        for node in nodes:
            for child in filter(None, (node.left, node.right)):
                nodes.append(child)
                neighbours[node].append(child)
                neighbours[child].append(node)

        def farthest(start: TreeNode) -> Tuple[TreeNode, int]:
            waiting = deque([(start, None, 0)])
            while waiting:
                node, before, distance = waiting.popleft()
                waiting += [(to, node, distance + 1) for to in neighbours[node] if to is not before]
            return node, distance

        end, _ = farthest(root)
        return farthest(end)[1]
