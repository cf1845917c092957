// Idea: a subtree holds a range of keys, from start up to but not including end. It costs the sum
// of its weights plus the costs of its own two subtrees. Try every root, for short ranges first.
// Time O(n^3), space O(n^2).
class Solution {
public:
    TreeNode* optimalSearchTree(vector<int>& weights) {
        const int n = ssize(weights);
        vector<vector<int>> cost(n + 1, vector<int>(n + 1));
        vector<vector<int>> root(n + 1, vector<int>(n + 1));
        for (int length = 1; length <= n; ++length) {
            for (int start = 0; start + length <= n; ++start) {
                const int end = start + length;
                const int weight = accumulate(weights.begin() + start, weights.begin() + end, 0);
                cost[start][end] = INT_MAX;
                for (int key = start; key < end; ++key) {
                    const int total = cost[start][key] + cost[key + 1][end] + weight;
                    if (total < cost[start][end]) {
                        cost[start][end] = total;
                        root[start][end] = key;
                    }
                }
            }
        }
        return build(root, 0, n);
    }

private:
    static TreeNode* build(const vector<vector<int>>& root, int start, int end) {
        if (start == end) {
            return nullptr;
        }
        const int key = root[start][end];
        return new TreeNode(key, build(root, start, key), build(root, key + 1, end));
    }
};
