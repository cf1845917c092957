// Idea: look for 0, 1, 2 and so on, until one is not found.
// Time O(n^2), space O(1).
class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int wanted = 0;
        while (ranges::find(nums, wanted) != nums.end()) {
            ++wanted;
        }
        return wanted;
    }
};
