// Idea: reverse everything to bring the last k values to the front, then turn each block back.
// Time O(n), space O(1).
class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        const int n = ssize(nums);
        k %= n;
        reverse(nums, 0, n - 1);
        reverse(nums, 0, k - 1);
        reverse(nums, k, n - 1);
    }

private:
    static void reverse(vector<int>& nums, int left, int right) {
        while (left < right) {
            swap(nums[left], nums[right]);
            ++left;
            --right;
        }
    }
};
