// Idea: give each node a label, and for each edge rewrite one end's label everywhere.
// Time O(n e) for e edges, space O(n).
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> label(n);
        iota(label.begin(), label.end(), 0);
        for (const vector<int>& edge : edges) {
            const int from = label[edge[0]];
            const int to = label[edge[1]];
            ranges::replace(label, from, to);
        }
        return ssize(set<int>(label.begin(), label.end()));
    }
};
