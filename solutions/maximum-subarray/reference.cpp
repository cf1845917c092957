// Idea: the best subarray that ends here extends the previous one only if that sum is positive.
// Time O(n), space O(1).
class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        int ending_here = 0;
        for (const int value : nums) {
            ending_here = max(ending_here, 0) + value;
            best = max(best, ending_here);
        }
        return best;
    }
};
