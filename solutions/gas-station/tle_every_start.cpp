// Mistake: after a failure it moves the start by one station, and drives the same road again.
class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        const int n = ssize(gas);
        for (int start = 0; start < n; ++start) {
            int tank = 0;
            for (int step = 0; step < n && tank >= 0; ++step) {
                tank += gas[(start + step) % n] - cost[(start + step) % n];
            }
            if (tank >= 0) {
                return start;
            }
        }
        return -1;
    }
};
