// Idea: store the total before each index; a range's total is the difference of two of those.
// Time O(n + q) for q queries, space O(n) besides the answer.
class Solution {
public:
    vector<long long> rangeTotals(vector<int>& nums, vector<vector<int>>& queries) {
        vector<long long> prefix(nums.size() + 1);  // What is true of no values at all?
        for (int i = 0; i < ssize(nums); ++i) {
            prefix[i + 1] = prefix[i] + nums[i];  // How does one more value change it?
        }
        vector<long long> totals;
        totals.reserve(queries.size());
        for (const vector<int>& query : queries) {
            const int first = query[0];
            const int last = query[1];
            totals.push_back(prefix[last + 1] - prefix[first]);  // How does it give an answer?
        }
        return totals;
    }
};
