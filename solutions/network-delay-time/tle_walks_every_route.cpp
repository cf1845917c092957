// Mistake: every route is walked to its end, even after it has reached a node later than another.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        edges_from.assign(n + 1, {});
        arrival.assign(n + 1, INT_MAX);
        on_route.assign(n + 1, false);
        for (const vector<int>& edge : times) {
            edges_from[edge[0]].emplace_back(edge[1], edge[2]);
        }
        walk(k, 0);
        const int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == INT_MAX ? -1 : last;
    }

private:
    vector<vector<pair<int, int>>> edges_from;
    vector<int> arrival;
    vector<bool> on_route;

    void walk(int node, int time) {
        arrival[node] = min(arrival[node], time);
        on_route[node] = true;
        for (const auto& [next, delay] : edges_from[node]) {
            if (!on_route[next]) {
                walk(next, time + delay);
            }
        }
        on_route[node] = false;
    }
};
