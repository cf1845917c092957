// Idea: keep the largest and the smallest product that end here, since a negative value swaps them.
// Time O(n), space O(1).
class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0];
        int largest = 1;
        int smallest = 1;
        for (int value : nums) {
            if (value < 0) {
                int oldLargest = largest;
                largest = smallest;
                smallest = oldLargest;
            }
            largest = Math.max(value, largest * value);
            smallest = Math.min(value, smallest * value);
            best = Math.max(best, largest);
        }
        return best;
    }
}
