// Mistake: only the left bank is checked for safety.
class Solution {
public:
    vector<vector<vector<int>>> riverCrossings(int monks, int monsters, int capacity) {
        vector<vector<vector<int>>> plans;
        vector<vector<int>> plan;
        set<tuple<int, int, bool>> on_path;

        function<void(int, int, bool)> visit = [&](int left_monks, int left_monsters,
                                                   bool boat_left) {
            if (!safe(left_monks, left_monsters) || left_monks > monks ||
                left_monsters > monsters) {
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
            for (int boat_monks = 0; boat_monks <= capacity; ++boat_monks) {
                for (int boat_monsters = 0; boat_monks + boat_monsters <= capacity;
                     ++boat_monsters) {
                    if (boat_monks + boat_monsters == 0) {
                        continue;
                    }
                    plan.push_back({boat_monks, boat_monsters});
                    visit(left_monks + sign * boat_monks, left_monsters + sign * boat_monsters,
                          !boat_left);
                    plan.pop_back();
                }
            }
            on_path.erase(state);
        };
        visit(monks, monsters, true);
        return plans;
    }

private:
    static bool safe(int monks, int monsters) {
        return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
    }
};
