// Mistake: it adds up every subarray, which takes quadratic time.
class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        for (int start = 0; start < ssize(nums); ++start) {
            int sum = 0;
            for (int end = start; end < ssize(nums); ++end) {
                sum += nums[end];
                best = max(best, sum);
            }
        }
        return best;
    }
};
