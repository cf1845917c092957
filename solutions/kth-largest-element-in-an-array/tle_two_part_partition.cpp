// Mistake: all the copies of the pivot go to one side, so equal values leave only one at a time.
class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (true) {
            swap(nums[low + (rand() % (high - low + 1))], nums[high]);
            int border = low;
            for (int i = low; i < high; ++i) {
                if (nums[i] >= nums[high]) {
                    swap(nums[i], nums[border++]);
                }
            }
            swap(nums[border], nums[high]);
            if (border == k - 1) {
                return nums[border];
            }
            if (border < k - 1) {
                low = border + 1;
            } else {
                high = border - 1;
            }
        }
    }
};
