// Idea: try every set of n - 1 edges, and keep the lightest of those that connect all the nodes.
// Time O(n^2 2^m) for n nodes and m edges, space O(n + m).
class Solution {
public:
    vector<int> spanningTree(int n, vector<vector<int>>& edges) {
        vector<char> is_chosen(edges.size());
        fill_n(is_chosen.begin(), n - 1, 1);
        vector<int> best;
        long long least = LLONG_MAX;
        do {
            vector<int> chosen;
            long long weight = 0;
            for (int index = 0; index < ssize(edges); ++index) {
                if (is_chosen[index]) {
                    chosen.push_back(index);
                    weight += edges[index][2];
                }
            }
            if (weight < least && connects(n, edges, chosen)) {
                least = weight;
                best = chosen;
            }
        } while (prev_permutation(is_chosen.begin(), is_chosen.end()));
        return best;
    }

private:
    static bool connects(int n, const vector<vector<int>>& edges, const vector<int>& chosen) {
        vector<bool> reached(n);
        reached[0] = true;
        int count = 1;
        for (int before = 0; before < count;) {
            before = count;
            for (const int index : chosen) {
                const vector<int>& edge = edges[index];
                if (reached[edge[0]] != reached[edge[1]]) {
                    reached[edge[0]] = reached[edge[1]] = true;
                    ++count;
                }
            }
        }
        return count == n;
    }
};
