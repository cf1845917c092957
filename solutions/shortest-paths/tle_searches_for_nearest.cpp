// Mistake: all the nodes are searched for each nearest one, which takes O(n^2) time.
class Solution {
public:
    vector<long long> shortestPaths(int n, vector<vector<int>>& edges, int source) {
        vector<vector<pair<int, int>>> edges_from(n);
        for (const vector<int>& edge : edges) {
            edges_from[edge[0]].emplace_back(edge[1], edge[2]);
        }
        vector<long long> distance(n, -1);
        vector<bool> finished(n);
        distance[source] = 0;
        for (int node = source; node != -1;) {
            finished[node] = true;
            for (const auto& [neighbour, weight] : edges_from[node]) {
                if (distance[neighbour] == -1 || distance[node] + weight < distance[neighbour]) {
                    distance[neighbour] = distance[node] + weight;
                }
            }
            node = -1;
            for (int other = 0; other < n; ++other) {
                if (!finished[other] && distance[other] != -1 &&
                    (node == -1 || distance[other] < distance[node])) {
                    node = other;
                }
            }
        }
        return distance;
    }
};
