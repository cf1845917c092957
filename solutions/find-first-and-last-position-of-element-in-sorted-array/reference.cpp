// Idea: the copies start at the lower bound of target, and end just before that of target + 1.
// Time O(log n), space O(1).
class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        const int first = first_at_least(nums, target);
        const int end = first_at_least(nums, target + 1);
        if (first == end) {
            return {-1, -1};
        }
        return {first, end - 1};
    }

private:
    static int first_at_least(const vector<int>& nums, int value) {
        int low = 0;
        int high = ssize(nums);
        while (low < high) {
            const int middle = low + ((high - low) / 2);
            if (nums[middle] >= value) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
