// Mistake: any path is taken, by depth-first search, so millions of paths may each add only 1.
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
        do {
            seen.assign(n, 0);
        } while (send(source, sink, INT_MAX) > 0);
        vector<int> flow;
        for (size_t arc = 1; arc < room.size(); arc += 2) {
            flow.push_back(room[arc]);
        }
        return flow;
    }

private:
    vector<vector<int>> arcs_from;
    vector<int> target, room, seen;

    void add_arc(int u, int v, int capacity) {
        arcs_from[u].push_back(target.size());
        target.push_back(v);
        room.push_back(capacity);
    }

    int send(int node, int sink, int amount) {
        if (node == sink) {
            return amount;
        }
        seen[node] = 1;
        for (const int arc : arcs_from[node]) {
            if (room[arc] > 0 && !seen[target[arc]]) {
                if (const int sent = send(target[arc], sink, min(amount, room[arc]))) {
                    room[arc] -= sent;
                    room[arc ^ 1] += sent;
                    return sent;
                }
            }
        }
        return 0;
    }
};
