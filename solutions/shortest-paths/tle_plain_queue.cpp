// Mistake: a plain queue replaces the heap (SPFA), so a node may be taken up to n times.
class Solution {
public:
    vector<long long> shortestPaths(int n, vector<vector<int>>& edges, int source) {
        vector<vector<pair<int, int>>> edges_from(n);
        for (const vector<int>& edge : edges) {
            edges_from[edge[0]].emplace_back(edge[1], edge[2]);
        }
        vector<long long> distance(n, -1);
        vector<bool> queued(n);
        queue<int> waiting;
        distance[source] = 0;
        waiting.push(source);
        while (!waiting.empty()) {
            const int node = waiting.front();
            waiting.pop();
            queued[node] = false;
            for (const auto& [neighbour, weight] : edges_from[node]) {
                if (distance[neighbour] == -1 || distance[node] + weight < distance[neighbour]) {
                    distance[neighbour] = distance[node] + weight;
                    if (!queued[neighbour]) {
                        queued[neighbour] = true;
                        waiting.push(neighbour);
                    }
                }
            }
        }
        return distance;
    }
};
