# Mistake: the root is the key that best balances the weights of its sides, even if it is light.
class Solution:
    def optimalSearchTree(self, weights: List[int]) -> Optional[TreeNode]:
        def build(start, end):
            if start == end:
                return None
            key = min(
                range(start, end),
                key=lambda key: abs(sum(weights[start:key]) - sum(weights[key + 1 : end])),
            )
            return TreeNode(key, build(start, key), build(key + 1, end))

        return build(0, len(weights))
