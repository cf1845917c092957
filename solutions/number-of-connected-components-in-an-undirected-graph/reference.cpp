// Idea: start with n components; an edge between two different ones makes them one (union-find).
// Time O(n + e log n) for e edges, space O(n).
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (const vector<int>& edge : edges) {
            const int first = root_of(parent, edge[0]);
            const int second = root_of(parent, edge[1]);
            if (first != second) {
                parent[first] = second;
                --components;
            }
        }
        return components;
    }

private:
    static int root_of(vector<int>& parent, int node) {
        if (parent[node] != node) {
            parent[node] = root_of(parent, parent[node]);
        }
        return parent[node];
    }
};
