// Idea: in the exclusive or of 0..n and all the values, every number but the missing one cancels.
// Time O(n), space O(1).
class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int missing = ssize(nums);
        for (int i = 0; i < ssize(nums); ++i) {
            missing ^= i ^ nums[i];
        }
        return missing;
    }
};
