// Idea: store the total before each index; a range's total is the difference of two of those.
// Time O(n + q) for q queries, space O(n) besides the answer.
class Solution {
    public long[] rangeTotals(int[] nums, int[][] queries) {
        long[] prefix = new long[nums.length + 1]; // What is true of no values at all?
        for (int i = 0; i < nums.length; i++) {
            prefix[i + 1] = prefix[i] + nums[i]; // How does one more value change it?
        }
        long[] totals = new long[queries.length];
        for (int i = 0; i < queries.length; i++) {
            int first = queries[i][0];
            int last = queries[i][1];
            totals[i] = prefix[last + 1] - prefix[first]; // How does it give an answer?
        }
        return totals;
    }
}
