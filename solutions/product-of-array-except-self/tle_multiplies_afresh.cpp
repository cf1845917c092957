// Mistake: all the other values are multiplied afresh for each index.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> products(nums.size(), 1);
        for (int i = 0; i < ssize(nums); ++i) {
            for (int j = 0; j < ssize(nums); ++j) {
                if (j != i) {
                    products[i] *= nums[j];
                }
            }
        }
        return products;
    }
};
