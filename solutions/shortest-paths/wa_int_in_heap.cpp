// Mistake: the distances have 64 bits, but the heap holds them as int, which cuts them to 32.
class Solution {
public:
    vector<long long> shortestPaths(int n, vector<vector<int>>& edges, int source) {
        vector<vector<pair<int, int>>> edges_from(n);
        for (const vector<int>& edge : edges) {
            edges_from[edge[0]].emplace_back(edge[1], edge[2]);
        }
        vector<long long> distance(n, -1);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.emplace(0, source);
        while (!heap.empty()) {
            const auto [length, node] = heap.top();
            heap.pop();
            if (distance[node] != -1) {
                continue;
            }
            distance[node] = length;
            for (const auto& [neighbour, weight] : edges_from[node]) {
                heap.emplace(distance[node] + weight, neighbour);
            }
        }
        return distance;
    }
};
