// Idea: grow whole paths breadth first, trying every safe state as the next one.
// Time O(monks * monsters * length) for each path, and space for all the paths of one length.
class Solution {
public:
    vector<vector<vector<int>>> riverCrossings(int monks, int monsters, int capacity) {
        // The monks and the monsters on the right bank. Its index in a path gives the boat's side.
        using Across = pair<int, int>;
        vector<Across> allowed;
        for (int m = 0; m <= monks; ++m) {
            for (int c = 0; c <= monsters; ++c) {
                if ((m == 0 || c <= m) && (m == monks || monsters - c <= monks - m)) {
                    allowed.emplace_back(m, c);
                }
            }
        }

        vector<vector<vector<int>>> plans;
        queue<vector<Across>> paths;
        for (paths.push({{0, 0}}); !paths.empty(); paths.pop()) {
            const vector<Across>& path = paths.front();
            if (path.back() == Across(monks, monsters)) {
                plans.push_back(crossings_of(path));
                continue;
            }
            const int direction = path.size() % 2 == 1 ? 1 : -1;
            for (const Across& next : allowed) {
                const int m = direction * (next.first - path.back().first);
                const int c = direction * (next.second - path.back().second);
                bool legal = m >= 0 && c >= 0 && 1 <= m + c && m + c <= capacity;
                for (size_t i = path.size() % 2; legal && i < path.size(); i += 2) {
                    legal = path[i] != next;
                }
                if (legal) {
                    paths.emplace(path).push_back(next);
                }
            }
        }
        return plans;
    }

private:
    static vector<vector<int>> crossings_of(const vector<pair<int, int>>& path) {
        vector<vector<int>> plan;
        for (size_t i = 1; i < path.size(); ++i) {
            plan.push_back(
                {abs(path[i].first - path[i - 1].first), abs(path[i].second - path[i - 1].second)});
        }
        return plan;
    }
};
