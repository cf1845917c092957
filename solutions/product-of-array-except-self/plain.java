// Idea: each result is the product to its left times the product to its right; one pass for each.
// Time O(n), space O(1) besides the result.
class Solution {
    public int[] productExceptSelf(int[] nums) {
        int n = nums.length;
        int[] products = new int[n];
        int left = 1;
        for (int i = 0; i < n; i++) {
            products[i] = left;
            left *= nums[i];
        }
        int right = 1;
        for (int i = n - 1; i >= 0; i--) {
            products[i] *= right;
            right *= nums[i];
        }
        return products;
    }
}
