// Idea: Edmonds-Karp. Send flow along a shortest path of arcs with room, until there is none.
// Edge i gives the forward arc 2i and the backward arc 2i + 1, so arc ^ 1 is an arc's partner.
// Time O(n m^2) for n nodes and m edges, space O(n + m).
class Solution {
public:
    vector<int> maximumFlow(int n, vector<vector<int>>& edges, int source, int sink) {
        arcs_from.assign(n, {});
        target.clear();
        room.clear();
        for (const vector<int>& edge : edges) {
            add_arc(edge[0], edge[1], edge[2]);
            add_arc(edge[1], edge[0], 0);
        }
        while (true) {
            const vector<int> path = shortest_path(source, sink);
            if (path.empty()) {
                break;
            }
            int amount = INT_MAX;
            for (const int arc : path) {
                amount = min(amount, room[arc]);
            }
            for (const int arc : path) {
                room[arc] -= amount;
                room[arc ^ 1] += amount;
            }
        }
        // What can be taken back from an edge is what it carries.
        vector<int> flow;
        for (size_t arc = 1; arc < room.size(); arc += 2) {
            flow.push_back(room[arc]);
        }
        return flow;
    }

private:
    vector<vector<int>> arcs_from;
    vector<int> target;
    vector<int> room;

    void add_arc(int u, int v, int capacity) {
        arcs_from[u].push_back(target.size());
        target.push_back(v);
        room.push_back(capacity);
    }

    // The arcs of the path, from the sink backwards. It is empty if there is no path.
    vector<int> shortest_path(int source, int sink) const {
        vector<int> entered_by(arcs_from.size(), -1);
        queue<int> waiting;
        waiting.push(source);
        while (!waiting.empty()) {
            const int node = waiting.front();
            waiting.pop();
            for (const int arc : arcs_from[node]) {
                const int neighbour = target[arc];
                if (room[arc] > 0 && neighbour != source && entered_by[neighbour] == -1) {
                    entered_by[neighbour] = arc;
                    waiting.push(neighbour);
                }
            }
        }
        vector<int> path;
        for (int node = sink; entered_by[node] != -1; node = target[entered_by[node] ^ 1]) {
            path.push_back(entered_by[node]);
        }
        return path;
    }
};
