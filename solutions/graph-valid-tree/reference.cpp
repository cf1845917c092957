// Idea: a tree has n - 1 edges, and none joins two nodes that are already connected (union-find).
// Time O(n log n), space O(n).
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (ssize(edges) != n - 1) {
            return false;
        }
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        for (const vector<int>& edge : edges) {
            const int first = root_of(parent, edge[0]);
            const int second = root_of(parent, edge[1]);
            if (first == second) {
                return false;
            }
            parent[first] = second;
        }
        return true;
    }

private:
    static int root_of(vector<int>& parent, int node) {
        if (parent[node] != node) {
            parent[node] = root_of(parent, parent[node]);
        }
        return parent[node];
    }
};
