// Mistake: Prim's algorithm searches all the nodes for each nearest one, which takes O(n^2) time.
class Solution {
public:
    vector<int> spanningTree(int n, vector<vector<int>>& edges) {
        vector<vector<int>> edges_at(n);
        for (int index = 0; index < ssize(edges); ++index) {
            edges_at[edges[index][0]].push_back(index);
            edges_at[edges[index][1]].push_back(index);
        }
        vector<int> lightest(n, INT_MAX), entry(n), tree;
        vector<bool> reached(n);
        for (int node = 0; ssize(tree) < n - 1; tree.push_back(entry[node])) {
            reached[node] = true;
            for (const int index : edges_at[node]) {
                const int neighbour = edges[index][0] + edges[index][1] - node;
                if (edges[index][2] < lightest[neighbour]) {
                    lightest[neighbour] = edges[index][2];
                    entry[neighbour] = index;
                }
            }
            node = -1;
            for (int other = 0; other < n; ++other) {
                if (!reached[other] && (node == -1 || lightest[other] < lightest[node])) {
                    node = other;
                }
            }
        }
        return tree;
    }
};
