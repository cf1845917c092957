// Idea: Dijkstra's algorithm. The earliest arrival in the heap is final, so send on from there.
// Time O(n + m log m) for n nodes and m edges, space O(n + m).
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> edges_from(n + 1);
        for (const vector<int>& edge : times) {
            edges_from[edge[0]].emplace_back(edge[1], edge[2]);
        }
        vector<int> arrival(n + 1, INT_MAX);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        arrival[k] = 0;
        heap.emplace(0, k);
        while (!heap.empty()) {
            const auto [time, node] = heap.top();
            heap.pop();
            if (time > arrival[node]) {
                continue;
            }
            for (const auto& [next, delay] : edges_from[node]) {
                if (time + delay < arrival[next]) {
                    arrival[next] = time + delay;
                    heap.emplace(arrival[next], next);
                }
            }
        }
        const int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }
};
