// Idea: search the states depth first, marking only those on the current path.
// Time O(capacity^2) for each path walked, space O(monks * monsters) besides the answer.
class Solution {
public:
    vector<vector<vector<int>>> riverCrossings(int monks, int monsters, int capacity) {
        vector<vector<int>> loads;
        for (int a = 0; a <= capacity; ++a) {
            for (int b = a == 0 ? 1 : 0; a + b <= capacity; ++b) {
                loads.push_back({a, b});
            }
        }
        vector<vector<vector<int>>> plans;
        vector<vector<int>> plan;
        set<tuple<int, int, bool>> on_path;

        function<void(int, int, bool)> visit = [&](int left_monks, int left_monsters,
                                                   bool boat_left) {
            if (!safe(left_monks, left_monsters) ||
                !safe(monks - left_monks, monsters - left_monsters)) {
                return;
            }
            if (left_monks == 0 && left_monsters == 0) {
                plans.push_back(plan);
                return;
            }
            const tuple state(left_monks, left_monsters, boat_left);
            if (!on_path.insert(state).second) {
                return;
            }
            const int sign = boat_left ? -1 : 1;
            for (const vector<int>& load : loads) {
                plan.push_back(load);
                visit(left_monks + sign * load[0], left_monsters + sign * load[1], !boat_left);
                plan.pop_back();
            }
            on_path.erase(state);
        };
        visit(monks, monsters, true);
        return plans;
    }

private:
    // A negative count means that the boat took more than the bank had.
    static bool safe(int monks, int monsters) {
        return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
    }
};
