// Idea: the cheapest way to arrive at a position comes from one of the two steps below it.
// Time O(n), space O(1).
class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int twoBelow = 0;
        int oneBelow = 0;
        for (int step = 2; step <= cost.length; step++) {
            int cheapest = Math.min(twoBelow + cost[step - 2], oneBelow + cost[step - 1]);
            twoBelow = oneBelow;
            oneBelow = cheapest;
        }
        return oneBelow;
    }
}
