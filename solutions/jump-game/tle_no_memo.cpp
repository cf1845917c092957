// Mistake: an index that failed is not remembered, so every sequence of jumps is tried.
class Solution {
public:
    bool canJump(vector<int>& nums, int at = 0) {
        if (at + nums[at] >= ssize(nums) - 1) { return true; }
        for (int jump = nums[at]; jump >= 1; --jump) {
            if (canJump(nums, at + jump)) { return true; }
        }
        return false;
    }
};
