// Idea: the last product cuts a run of matrices in two, and each part is a smaller problem. Solve
// the runs from short to long, keep the best cut of each, and write the brackets from those cuts.
// Time O(n^3), space O(n^2).
class Solution {
public:
    string matrixChain(vector<int>& dims) {
        const int n = ssize(dims) - 1;
        vector<vector<long long>> cost(n + 1, vector<long long>(n + 1));
        vector<vector<int>> split(n + 1, vector<int>(n + 1));
        for (int length = 2; length <= n; ++length) {
            for (int first = 1; first + length - 1 <= n; ++first) {
                const int last = first + length - 1;
                cost[first][last] = LLONG_MAX;
                for (int cut = first; cut < last; ++cut) {
                    const int product = dims[first - 1] * dims[cut] * dims[last];
                    const long long total = cost[first][cut] + cost[cut + 1][last] + product;
                    if (total < cost[first][last]) {
                        cost[first][last] = total;
                        split[first][last] = cut;
                    }
                }
            }
        }
        return write(split, 1, n);
    }

private:
    static string write(const vector<vector<int>>& split, int first, int last) {
        if (first == last) {
            return "A" + to_string(first);
        }
        const int cut = split[first][last];
        return "(" + write(split, first, cut) + write(split, cut + 1, last) + ")";
    }
};
