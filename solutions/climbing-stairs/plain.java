// Idea: the last move comes from one or two steps below, so each count sums the two before it.
// Time O(n), space O(1).
class Solution {
    public int climbStairs(int n) {
        int below = 1;
        int here = 1;
        for (int step = 2; step <= n; step++) {
            int next = below + here;
            below = here;
            here = next;
        }
        return here;
    }
}
