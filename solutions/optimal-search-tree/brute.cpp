// Idea: try every root, and solve both sides again each time, with the depth that they really have.
// Time O(n 3^n), space O(n^2).
class Solution {
public:
    TreeNode* optimalSearchTree(vector<int>& weights) {
        TreeNode* root = nullptr;
        for (const int key : cheapest(weights, 0, ssize(weights) - 1, 0).second) {
            TreeNode** link = &root;
            while (*link != nullptr) {
                link = key < (*link)->val ? &(*link)->left : &(*link)->right;
            }
            *link = new TreeNode(key);
        }
        return root;
    }

private:
    // The cost of the best subtree for the keys from low to high, and its keys in preorder.
    static pair<int, vector<int>> cheapest(const vector<int>& weights, int low, int high,
                                           int depth) {
        pair<int, vector<int>> best{low > high ? 0 : INT_MAX, {}};
        for (int key = low; key <= high; ++key) {
            const auto [left_cost, left] = cheapest(weights, low, key - 1, depth + 1);
            const auto [right_cost, right] = cheapest(weights, key + 1, high, depth + 1);
            const int cost = left_cost + right_cost + (weights[key] * (depth + 1));
            if (cost < best.first) {
                best = {cost, {key}};
                ranges::copy(left, back_inserter(best.second));
                ranges::copy(right, back_inserter(best.second));
            }
        }
        return best;
    }
};
