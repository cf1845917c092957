// Mistake: the result for an index is not remembered, so every sequence of jumps is tried.
class Solution {
public:
    int jump(vector<int>& nums, int at = 0) {
        int fewest = at == ssize(nums) - 1 ? 0 : ssize(nums);
        for (int next = at + 1; next <= at + nums[at] && next < ssize(nums); ++next) {
            fewest = min(fewest, 1 + jump(nums, next));
        }
        return fewest;
    }
};
