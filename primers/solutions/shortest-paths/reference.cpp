// Idea: Dijkstra's algorithm. The cheapest node in the heap is final, so go on from there.
// Time O((n + m) log(n + m)) for m buses, space O(n + m).
class Solution {
public:
    int cheapestTrip(int n, int fare, vector<vector<int>>& buses) {
        vector<vector<pair<int, int>>> edges_from(n);  // What are the edges and their weights?
        for (int stop = 1; stop < n; ++stop) {
            edges_from[stop - 1].emplace_back(stop, fare);
            edges_from[stop].emplace_back(stop - 1, fare);
        }
        for (const vector<int>& bus : buses) {
            edges_from[bus[0]].emplace_back(bus[1], bus[2]);
        }

        vector<int> best(n, INT_MAX);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        best[0] = 0;  // Where does the search start?
        heap.emplace(0, 0);
        while (!heap.empty()) {
            const auto [cost, node] = heap.top();
            heap.pop();
            if (cost > best[node]) {  // This pair is out of date.
                continue;
            }
            for (const auto& [next, weight] : edges_from[node]) {
                if (cost + weight < best[next]) {
                    best[next] = cost + weight;
                    heap.emplace(best[next], next);
                }
            }
        }
        return best[n - 1];  // Which distances are wanted?
    }
};
