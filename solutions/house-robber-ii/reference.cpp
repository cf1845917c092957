// Idea: a plan lacks the first house or the last, and without either the circle is a row.
// Time O(n), space O(1).
class Solution {
public:
    int rob(vector<int>& nums) {
        const int count = ssize(nums);
        if (count == 1) { return nums[0]; }
        return max(rob_row(nums, 0, count - 1), rob_row(nums, 1, count));
    }

private:
    static int rob_row(const vector<int>& nums, int begin, int end) {
        int best_before = 0;
        int best = 0;
        for (int i = begin; i < end; ++i) {
            const int with_this = best_before + nums[i];
            best_before = best;
            best = max(best, with_this);
        }
        return best;
    }
};
