// Idea: a triplet that exceeds the target anywhere is useless, and merging any other does no harm.
// Time O(n), space O(1).
class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int x = target[0], y = target[1], z = target[2];
        int[] merged = {0, 0, 0};
        for (int[] triplet : triplets) {
            int a = triplet[0], b = triplet[1], c = triplet[2];
            if (a <= x && b <= y && c <= z) {
                merged[0] = Math.max(merged[0], a);
                merged[1] = Math.max(merged[1], b);
                merged[2] = Math.max(merged[2], c);
            }
        }
        return Arrays.equals(merged, target);
    }
}
