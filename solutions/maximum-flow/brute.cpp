// Idea: the greatest value equals the least capacity of a cut, so try every cut. Lower each edge's
// capacity as far as that least capacity allows. A greatest flow must then fill every edge.
// Time O(m^2 2^n) for n nodes and m edges, space O(n + m).
class Solution {
public:
    vector<int> maximumFlow(int n, vector<vector<int>>& edges, int source, int sink) {
        network = edges;
        with_source.assign(n, 0);
        with_source[source] = 1;
        set<int> used;
        for (const vector<int>& edge : edges) {
            used.insert({edge[0], edge[1]});
        }
        used.erase(source);
        used.erase(sink);
        undecided.assign(used.begin(), used.end());

        const int greatest = least_cut(0);
        vector<int> flow;
        for (vector<int>& edge : network) {
            edge[2] = 0;
            const int needed = greatest - least_cut(0);
            edge[2] = needed;
            flow.push_back(needed);
        }
        return flow;
    }

private:
    vector<vector<int>> network;
    vector<int> with_source;
    vector<int> undecided;

    int least_cut(size_t decided) {
        if (decided == undecided.size()) {
            int capacity = 0;
            for (const vector<int>& edge : network) {
                capacity += with_source[edge[0]] > with_source[edge[1]] ? edge[2] : 0;
            }
            return capacity;
        }
        int least = INT_MAX;
        for (const int side : {0, 1}) {
            with_source[undecided[decided]] = side;
            least = min(least, least_cut(decided + 1));
        }
        return least;
    }
};
