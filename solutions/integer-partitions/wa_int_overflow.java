// Mistake: the table holds 32-bit integers, which overflow from n = 122.
class Solution {
    public long countPartitions(int n) {
        int[] ways = new int[n + 1];
        ways[0] = 1;
        for (int largest = 1; largest <= n; largest++) {
            for (int total = largest; total <= n; total++) {
                ways[total] += ways[total - largest];
            }
        }
        return ways[n];
    }
}
