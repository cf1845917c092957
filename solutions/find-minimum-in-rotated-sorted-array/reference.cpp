// Idea: if the middle is above the range's last value, the drop to the minimum comes after it.
// Time O(log n), space O(1).
class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low < high) {
            const int middle = midpoint(low, high);
            if (nums[middle] > nums[high]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return nums[low];
    }
};
