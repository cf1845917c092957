# Idea: try every root, and solve both sides again each time, with the depth that they really have.
# Time O(3^n), space O(n^2).
class Solution:
    def optimalSearchTree(self, weights: List[int]) -> Optional[TreeNode]:
        # The cost of the best subtree for the keys from low to high, and that subtree.
        def cheapest(low: int, high: int, depth: int) -> Tuple[int, Optional[TreeNode]]:
            best = (0 if low > high else inf), None
            for key in range(low, high + 1):
                left_cost, left = cheapest(low, key - 1, depth + 1)
                right_cost, right = cheapest(key + 1, high, depth + 1)
                cost = left_cost + right_cost + weights[key] * (depth + 1)
                if cost < best[0]:
                    best = cost, TreeNode(key, left, right)
            return best

        return cheapest(0, len(weights) - 1, 0)[1]
