// Idea: i is i >> 1 with one more binary digit, and the count for i >> 1 is already known.
// Time O(n), space O(1) besides the result.
class Solution {
    public int[] countBits(int n) {
        int[] ones = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            ones[i] = ones[i >> 1] + (i & 1);
        }
        return ones;
    }
}
