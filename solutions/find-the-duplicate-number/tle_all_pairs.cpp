// Mistake: every pair of values is compared.
class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        for (int i = 0; i < ssize(nums); ++i) {
            for (int j = i + 1; j < ssize(nums); ++j) {
                if (nums[i] == nums[j]) {
                    return nums[i];
                }
            }
        }
        return -1;
    }
};
