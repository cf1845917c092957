// Mistake: the steps are made one by one, and each of them moves every value.
class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        const int n = ssize(nums);
        for (int step = 0; step < k % n; ++step) {
            int carried = nums[0];
            for (int i = 0; i < n; ++i) {
                swap(carried, nums[(i + 1) % n]);
            }
        }
    }
};
