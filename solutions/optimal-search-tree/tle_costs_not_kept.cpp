// Mistake: the recursion keeps each range's best root but not its cost, so it repeats its work.
class Solution {
public:
    TreeNode* optimalSearchTree(vector<int>& weights) {
        const int n = weights.size();
        root.assign(n + 1, vector<int>(n + 1));
        cost(weights, 0, n);
        return build(0, n);
    }

private:
    vector<vector<int>> root;

    int cost(const vector<int>& weights, int start, int end) {
        int best = start == end ? 0 : INT_MAX;
        for (int key = start; key < end; ++key) {
            const int total = cost(weights, start, key) + cost(weights, key + 1, end);
            if (total < best) {
                best = total;
                root[start][end] = key;
            }
        }
        return accumulate(weights.begin() + start, weights.begin() + end, best);
    }

    TreeNode* build(int start, int end) {
        if (start == end) {
            return nullptr;
        }
        const int key = root[start][end];
        return new TreeNode(key, build(start, key), build(key + 1, end));
    }
};
