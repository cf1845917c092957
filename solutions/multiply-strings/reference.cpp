// Idea: add the product of each pair of digits to its column, and carry once at the end.
// Time O(mn), space O(m + n).
class Solution {
public:
    string multiply(const string& num1, const string& num2) {
        vector<int> columns(num1.size() + num2.size());
        for (int i = 0; i < ssize(num1); ++i) {
            for (int j = 0; j < ssize(num2); ++j) {
                columns[i + j + 1] += (num1[i] - '0') * (num2[j] - '0');
            }
        }
        for (int k = ssize(columns) - 1; k > 0; --k) {
            columns[k - 1] += columns[k] / 10;
            columns[k] %= 10;
        }
        string product;
        for (const int digit : columns) {
            if (digit > 0 || !product.empty()) {
                product.push_back('0' + digit);
            }
        }
        return product.empty() ? "0" : product;
    }
};
