// Mistake: 0 in the matrix stands for no edge, so an edge that takes no time is lost.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<int>> delay(n + 1, vector<int>(n + 1));
        for (const vector<int>& edge : times) {
            delay[edge[0]][edge[1]] = edge[2];
        }
        vector<int> arrival(n + 1, INT_MAX);
        vector<bool> finished(n + 1);
        arrival[k] = 0;
        for (int round = 0; round < n; ++round) {
            int node = 0;
            for (int other = 1; other <= n; ++other) {
                if (!finished[other] && arrival[other] < arrival[node]) {
                    node = other;
                }
            }
            finished[node] = true;
            for (int next = 1; next <= n; ++next) {
                if (delay[node][next] != 0) {
                    arrival[next] = min(arrival[next], arrival[node] + delay[node][next]);
                }
            }
        }
        const int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }
};
