// Idea: grow a clique from the nodes joined to all of it, and stop when too few are left to win.
// Time O(n * 2^n), though the bound prunes most of it; space O(n^2).
class Solution {
public:
    vector<int> maximumClique(int n, vector<vector<int>>& edges) {
        joined.assign(n, vector<bool>(n, false));
        for (const auto& edge : edges) {
            joined[edge[0]][edge[1]] = true;
            joined[edge[1]][edge[0]] = true;
        }
        best.clear();
        vector<int> candidates(n);
        iota(candidates.begin(), candidates.end(), 0);
        extend(candidates);
        return best;
    }

private:
    vector<vector<bool>> joined;
    vector<int> clique;
    vector<int> best;

    void extend(const vector<int>& candidates) {
        if (clique.size() > best.size()) {
            best = clique;
        }
        for (size_t i = 0; i < candidates.size(); ++i) {
            if (clique.size() + candidates.size() - i <= best.size()) {
                return;
            }
            const int node = candidates[i];
            vector<int> remaining;
            for (size_t j = i + 1; j < candidates.size(); ++j) {
                if (joined[node][candidates[j]]) {
                    remaining.push_back(candidates[j]);
                }
            }
            clique.push_back(node);
            extend(remaining);
            clique.pop_back();
        }
    }
};
