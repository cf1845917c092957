// Idea: follow the definition, with a label for each component that is rewritten at each join.
// Time O(n^2), space O(n).
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        vector<int> label(n);
        iota(label.begin(), label.end(), 0);
        for (const vector<int>& edge : edges) {
            const int from = label[edge[0]];
            const int to = label[edge[1]];
            if (from == to) {
                return false;
            }
            ranges::replace(label, from, to);
        }
        return ranges::count(label, label[0]) == n;
    }
};
