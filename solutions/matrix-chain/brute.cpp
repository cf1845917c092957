// Idea: try every last product, and solve both of its factors again each time.
// Time O(n 3^n), space O(n^2).
class Solution {
public:
    string matrixChain(vector<int>& dims) { return cheapest(dims, 0, ssize(dims) - 1).second; }

private:
    // The cost and the order for the product that has dims[left] rows and dims[right] columns.
    static pair<long long, string> cheapest(const vector<int>& dims, int left, int right) {
        if (left + 1 == right) {
            return {0, "A" + to_string(right)};
        }
        pair<long long, string> best{LLONG_MAX, ""};
        for (int middle = left + 1; middle < right; ++middle) {
            const auto [left_cost, left_order] = cheapest(dims, left, middle);
            const auto [right_cost, right_order] = cheapest(dims, middle, right);
            const int product = dims[left] * dims[middle] * dims[right];
            if (left_cost + right_cost + product < best.first) {
                best.first = left_cost + right_cost + product;
                best.second.assign("(").append(left_order).append(right_order).append(")");
            }
        }
        return best;
    }
};
