// Idea: a start that runs short at i rules out every start up to i, so try again from i + 1.
// Time O(n), space O(1).
class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0;
        int tank = 0;
        int total = 0;
        for (int i = 0; i < ssize(gas); ++i) {
            const int gain = gas[i] - cost[i];
            tank += gain;
            total += gain;
            if (tank < 0) {
                start = i + 1;
                tank = 0;
            }
        }
        return total >= 0 ? start : -1;
    }
};
