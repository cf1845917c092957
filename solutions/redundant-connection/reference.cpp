// Idea: the cycle's last edge is the one whose ends the earlier edges connect (union-find).
// Time O(n α(n)), which is almost linear; space O(n).
class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1);
        vector<int> size(parent.size(), 1);
        iota(parent.begin(), parent.end(), 0);
        for (const vector<int>& edge : edges) {
            int first = root_of(parent, edge[0]);
            int second = root_of(parent, edge[1]);
            if (first == second) {
                return edge;
            }
            if (size[first] > size[second]) {
                swap(first, second);
            }
            parent[first] = second;
            size[second] += size[first];
        }
        return {};
    }

private:
    static int root_of(vector<int>& parent, int node) {
        if (parent[node] != node) {
            parent[node] = root_of(parent, parent[node]);
        }
        return parent[node];
    }
};
