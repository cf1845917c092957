// Idea: Bellman-Ford. Relax every edge, round after round, until no distance improves.
// Time O(n m) for n nodes and m edges, space O(n).
class Solution {
public:
    vector<long long> shortestPaths(int n, vector<vector<int>>& edges, int source) {
        vector<long long> distance(n, LLONG_MAX);
        distance[source] = 0;
        for (bool improved = true; improved;) {
            improved = false;
            for (const vector<int>& edge : edges) {
                const long long length = distance[edge[0]];
                if (length != LLONG_MAX && length + edge[2] < distance[edge[1]]) {
                    distance[edge[1]] = length + edge[2];
                    improved = true;
                }
            }
        }
        replace(distance.begin(), distance.end(), LLONG_MAX, -1LL);
        return distance;
    }
};
