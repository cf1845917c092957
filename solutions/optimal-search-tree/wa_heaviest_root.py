# Mistake: the heaviest key becomes the root, though that can push all the others down a level.
class Solution:
    def optimalSearchTree(self, weights: List[int]) -> Optional[TreeNode]:
        def build(start, end):
            if start == end:
                return None
            key = max(range(start, end), key=lambda key: weights[key])
            return TreeNode(key, build(start, key), build(key + 1, end))

        return build(0, len(weights))
