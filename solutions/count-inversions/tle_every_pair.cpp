// Mistake: every pair is tried, which is five billion comparisons for the longest array.
class Solution {
public:
    long long countInversions(vector<int>& nums) {
        const int n = static_cast<int>(nums.size());
        long long inversions = 0;
        for (int i = 0; i < n; ++i) {
            for (int j = i + 1; j < n; ++j) {
                if (nums[i] > nums[j]) {
                    ++inversions;
                }
            }
        }
        return inversions;
    }
};
