// Idea: read from left to right, and swap each value that is not 0 into the next place to fill.
// Time O(n), space O(1).
class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int write = 0;
        for (int read = 0; read < ssize(nums); ++read) {
            if (nums[read] != 0) {
                swap(nums[write], nums[read]);
                ++write;
            }
        }
    }
};
