// Idea: swap each value v from 1 to n to its home, index v - 1, and find the first home without it.
// Time O(n), since each swap fills a home for good. Space O(1).
class Solution {
public:
    int firstMissingPositive(vector<int>& nums) {
        const int n = ssize(nums);
        for (int i = 0; i < n; ++i) {
            while (1 <= nums[i] && nums[i] <= n) {
                const int home = nums[i] - 1;
                if (nums[home] == nums[i]) {
                    break;
                }
                swap(nums[i], nums[home]);
            }
        }
        for (int i = 0; i < n; ++i) {
            if (nums[i] != i + 1) {
                return i + 1;
            }
        }
        return n + 1;
    }
};
