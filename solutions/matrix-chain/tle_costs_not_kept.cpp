// Mistake: the recursion keeps each run's best cut but not its cost, so it solves runs many times.
class Solution {
public:
    string matrixChain(vector<int>& dims) {
        const int n = dims.size() - 1;
        split.assign(n + 1, vector<int>(n + 1));
        cost(dims, 1, n);
        return write(1, n);
    }

private:
    vector<vector<int>> split;

    long long cost(const vector<int>& dims, int first, int last) {
        long long best = first == last ? 0 : LLONG_MAX;
        for (int cut = first; cut < last; ++cut) {
            const int product = dims[first - 1] * dims[cut] * dims[last];
            const long long total = cost(dims, first, cut) + cost(dims, cut + 1, last) + product;
            if (total < best) {
                best = total;
                split[first][last] = cut;
            }
        }
        return best;
    }

    string write(int first, int last) {
        if (first == last) {
            return "A" + to_string(first);
        }
        const int cut = split[first][last];
        return "(" + write(first, cut) + write(cut + 1, last) + ")";
    }
};
