// Mistake: there is no bound, so the search visits every clique. Bit masks do not save it.
class Solution {
public:
    vector<int> maximumClique(int n, vector<vector<int>>& edges) {
        for (const auto& edge : edges) {
            joined[edge[0]] |= 1U << edge[1];
            joined[edge[1]] |= 1U << edge[0];
        }
        extend(0, 0, (1U << n) - 1);
        vector<int> nodes;
        for (int node = 0; node < n; ++node) {
            if (best >> node & 1) {
                nodes.push_back(node);
            }
        }
        return nodes;
    }

private:
    unsigned joined[32] = {};
    unsigned best = 0;
    int best_size = 0;

    void extend(unsigned clique, int size, unsigned candidates) {
        if (size > best_size) {
            best = clique;
            best_size = size;
        }
        while (candidates != 0) {
            const int node = countr_zero(candidates);
            candidates &= candidates - 1;
            extend(clique | 1U << node, size + 1, candidates & joined[node]);
        }
    }
};
