// Idea: find the longest tail that never rises, raise the value before it a little, and reverse it.
// Time O(n), space O(1).
class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        int pivot = ssize(nums) - 2;
        while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) {
            --pivot;
        }
        if (pivot >= 0) {
            int larger = ssize(nums) - 1;
            while (nums[larger] <= nums[pivot]) {
                --larger;
            }
            swap(nums[pivot], nums[larger]);
        }
        reverse(nums.begin() + (pivot + 1), nums.end());
    }
};
