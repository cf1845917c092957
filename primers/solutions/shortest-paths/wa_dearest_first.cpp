// Mistake: priority_queue hands out its largest item by default, so the dearest route comes first.
class Solution {
public:
    int cheapestTrip(int n, int fare, vector<vector<int>>& buses) {
        vector<vector<pair<int, int>>> edges_from(n);
        for (int stop = 1; stop < n; ++stop) {
            edges_from[stop - 1].emplace_back(stop, fare);
            edges_from[stop].emplace_back(stop - 1, fare);
        }
        for (const vector<int>& bus : buses) {
            edges_from[bus[0]].emplace_back(bus[1], bus[2]);
        }

        vector<int> best(n, INT_MAX);
        priority_queue<pair<int, int>> heap;
        best[0] = 0;
        heap.emplace(0, 0);
        while (heap.top().second != n - 1) {
            const auto [cost, node] = heap.top();
            heap.pop();
            for (const auto& [next, weight] : edges_from[node]) {
                if (cost + weight < best[next]) {
                    best[next] = cost + weight;
                    heap.emplace(best[next], next);
                }
            }
        }
        return heap.top().first;
    }
};
