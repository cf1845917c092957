// Mistake: no result is remembered, so every allowed set of houses is tried.
class Solution {
public:
    int rob(vector<int>& nums, int from = 0) {
        if (from >= ssize(nums)) { return 0; }
        return max(rob(nums, from + 1), nums[from] + rob(nums, from + 2));
    }
};
