// Idea: in one scan, swap each 0 to a block at the left end, and each 2 to one at the right end.
// Time O(n), space O(1).
class Solution {
public:
    void sortColors(vector<int>& nums) {
        int low = 0;
        int scan = 0;
        int high = ssize(nums) - 1;
        while (scan <= high) {
            if (nums[scan] == 0) {
                swap(nums[low], nums[scan]);
                ++low;
                ++scan;
            } else if (nums[scan] == 2) {
                swap(nums[scan], nums[high]);
                --high;
            } else {
                ++scan;
            }
        }
    }
};
