// Idea: Bellman-Ford. A fastest route has at most n - 1 edges, so relax every edge n - 1 times.
// Time O(n m) for n nodes and m edges, space O(n).
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<int> arrival(n + 1, INT_MAX);
        arrival[k] = 0;
        for (int round = 1; round < n; ++round) {
            for (const vector<int>& edge : times) {
                if (arrival[edge[0]] != INT_MAX) {
                    arrival[edge[1]] = min(arrival[edge[1]], arrival[edge[0]] + edge[2]);
                }
            }
        }
        const int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }
};
