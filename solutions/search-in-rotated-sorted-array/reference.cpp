// Idea: one side of the middle is always sorted, and its ends tell whether the target can be in it.
// Time O(log n), space O(1).
class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low <= high) {
            const int middle = midpoint(low, high);
            if (nums[middle] == target) {
                return middle;
            }
            const bool left_is_sorted = nums[low] <= nums[middle];
            const bool go_left = left_is_sorted ? nums[low] <= target && target < nums[middle]
                                                : target < nums[middle] || nums[high] < target;
            if (go_left) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
};
