// Idea: try every set of 1 node, then of 2, and so on, until no set of that size is a clique.
// Time O(n^2 * 2^n), space O(n^2).
class Solution {
public:
    vector<int> maximumClique(int n, vector<vector<int>>& edges) {
        vector<vector<int>> joined(n, vector<int>(n, 0));
        for (const auto& edge : edges) {
            joined[edge[0]][edge[1]] = joined[edge[1]][edge[0]] = 1;
        }
        vector<int> best;
        for (int size = 1; size <= n && ssize(best) == size - 1; ++size) {
            vector<int> chosen(n, 0);
            fill(chosen.end() - size, chosen.end(), 1);
            vector<int> nodes;
            do {
                nodes.clear();
                int pairs = 0;
                for (int node = 0; node < n; ++node) {
                    if (chosen[node] == 1) {
                        for (const int other : nodes) {
                            pairs += joined[node][other];
                        }
                        nodes.push_back(node);
                    }
                }
                if (pairs == size * (size - 1) / 2) {
                    best = nodes;
                }
            } while (ssize(best) < size && next_permutation(chosen.begin(), chosen.end()));
        }
        return best;
    }
};
