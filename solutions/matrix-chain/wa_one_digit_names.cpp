// Mistake: a matrix's number is written as one character, which is not a digit from A10 on.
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
            return string("A") + char('0' + first);
        }
        const int cut = split[first][last];
        return "(" + write(split, first, cut) + write(split, cut + 1, last) + ")";
    }
};
