// Mistake: find never shortens the paths, so a group can become one long chain.
class Solution {
public:
    vector<int> spanningTree(int n, vector<vector<int>>& edges) {
        vector<int> order(edges.size());
        iota(order.begin(), order.end(), 0);
        stable_sort(order.begin(), order.end(),
                    [&](int a, int b) { return edges[a][2] < edges[b][2]; });
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        vector<int> tree;
        for (const int index : order) {
            const int first = find(edges[index][0]);
            const int second = find(edges[index][1]);
            if (first != second) {
                parent[first] = second;
                tree.push_back(index);
            }
        }
        return tree;
    }

private:
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) {
            node = parent[node];
        }
        return node;
    }
};
