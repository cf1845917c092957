// Idea: a subarray's sum is the difference of two prefix sums, so count the earlier ones that fit.
// Time O(n), space O(n).
class Solution {
    public int subarraySum(int[] nums, int k) {
        Map<Integer, Integer> seen = new HashMap<>();
        // The empty prefix lets a subarray start at index 0.
        seen.put(0, 1);
        int total = 0;
        int count = 0;
        for (int value : nums) {
            total += value;
            count += seen.getOrDefault(total - k, 0);
            seen.put(total, seen.getOrDefault(total, 0) + 1);
        }
        return count;
    }
}
