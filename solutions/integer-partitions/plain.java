// Idea: a partition with parts up to `largest` has no such part, or has one that can be taken away.
// Time O(n^2), space O(n).
class Solution {
    public long countPartitions(int n) {
        // ways[total] counts the partitions of total into the parts allowed so far.
        long[] ways = new long[n + 1];
        ways[0] = 1;
        for (int largest = 1; largest <= n; largest++) {
            for (int total = largest; total <= n; total++) {
                ways[total] += ways[total - largest];
            }
        }
        return ways[n];
    }
}
