// Mistake: a pair that is out of date is not skipped, so the edges of its node are tried again.
class Solution {
public:
    vector<long long> shortestPaths(int n, vector<vector<int>>& edges, int source) {
        vector<vector<pair<int, int>>> edges_from(n);
        for (const vector<int>& edge : edges) {
            edges_from[edge[0]].emplace_back(edge[1], edge[2]);
        }
        vector<long long> distance(n, -1);
        priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> heap;
        distance[source] = 0;
        heap.emplace(0, source);
        while (!heap.empty()) {
            const auto [length, node] = heap.top();
            heap.pop();
            for (const auto& [neighbour, weight] : edges_from[node]) {
                if (distance[neighbour] == -1 || length + weight < distance[neighbour]) {
                    distance[neighbour] = length + weight;
                    heap.emplace(distance[neighbour], neighbour);
                }
            }
        }
        return distance;
    }
};
