// Idea: Kruskal's algorithm. Go through the edges from the lightest, and take each one that joins
// two groups of nodes. A union-find structure holds the groups.
// Time O(m log m) for n nodes and m edges, space O(n + m).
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

    // Returns the root of the node's group, and halves the path to it on the way.
    int find(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
