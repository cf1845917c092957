# Idea: start at each node in turn, and count the edges on the way to every other node.
# Time O(n^2), space O(n).
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        nodes, neighbours = [root], defaultdict(list)
        for node in nodes:
            for child in filter(None, (node.left, node.right)):
                nodes.append(child)
                neighbours[node].append(child)
                neighbours[child].append(node)

        def lengths(start):
            ends = [(start, None, 0)]
            for node, before, edges in ends:
                yield edges
                ends += [(to, node, edges + 1) for to in neighbours[node] if to is not before]

        return max(edges for start in nodes for edges in lengths(start))
