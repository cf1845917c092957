// Idea: the cheapest way to arrive at a position comes from one of the two steps below it.
// Time O(n), space O(1).
class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int two_below = 0;
        int one_below = 0;
        for (int step = 2; step <= ssize(cost); ++step) {
            const int cheapest = min(two_below + cost[step - 2], one_below + cost[step - 1]);
            two_below = one_below;
            one_below = cheapest;
        }
        return one_below;
    }
};
