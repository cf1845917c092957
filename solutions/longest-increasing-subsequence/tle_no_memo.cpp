// Mistake: no result is remembered, so every increasing subsequence is tried.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums, int from = 0, int last = INT_MIN) {
        if (from == ssize(nums)) {
            return 0;
        }
        const int skipped = lengthOfLIS(nums, from + 1, last);
        if (nums[from] <= last) {
            return skipped;
        }
        return max(skipped, 1 + lengthOfLIS(nums, from + 1, nums[from]));
    }
};
