// Mistake: no result is remembered, so every allowed set of houses is tried.
class Solution {
public:
    int rob(vector<int>& nums) {
        const int count = ssize(nums);
        return max(nums[0] + row(nums, 2, count - 1), row(nums, 1, count));
    }

private:
    static int row(const vector<int>& nums, int begin, int end) {
        if (begin >= end) { return 0; }
        return max(row(nums, begin + 1, end), nums[begin] + row(nums, begin + 2, end));
    }
};
