// Mistake: each value fits an int, but their totals do not.
class Solution {
    public long[] rangeTotals(int[] nums, int[][] queries) {
        int[] prefix = new int[nums.length + 1];
        for (int i = 0; i < nums.length; i++) {
            prefix[i + 1] = prefix[i] + nums[i];
        }
        long[] totals = new long[queries.length];
        for (int i = 0; i < queries.length; i++) {
            totals[i] = prefix[queries[i][1] + 1] - prefix[queries[i][0]];
        }
        return totals;
    }
}
