// Idea: a subarray's sum is the difference of two prefix sums, so count the earlier ones that fit.
// Time O(n), space O(n).
class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        // The empty prefix lets a subarray start at index 0.
        unordered_map<int, int> seen{{0, 1}};
        int total = 0;
        int count = 0;
        for (const int value : nums) {
            total += value;
            if (const auto found = seen.find(total - k); found != seen.end()) {
                count += found->second;
            }
            ++seen[total];
        }
        return count;
    }
};
