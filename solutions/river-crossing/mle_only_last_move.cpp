// Mistake: only the crossing just made is forbidden, so the search goes round a cycle for ever.
class Solution {
public:
    vector<vector<vector<int>>> riverCrossings(int monks, int monsters, int capacity) {
        using Plan = vector<pair<int, int>>;
        vector<vector<vector<int>>> plans;

        function<void(int, int, const Plan&)> visit = [&](int left_monks, int left_monsters,
                                                          const Plan& plan) {
            if (!safe(left_monks, left_monsters) ||
                !safe(monks - left_monks, monsters - left_monsters)) {
                return;
            }
            if (left_monks == 0 && left_monsters == 0) {
                plans.emplace_back();
                for (const auto& [boat_monks, boat_monsters] : plan) {
                    plans.back().push_back({boat_monks, boat_monsters});
                }
                return;
            }
            const int sign = plan.size() % 2 == 0 ? -1 : 1;
            for (int aboard = 1; aboard <= capacity; ++aboard) {
                for (int boat_monks = 0; boat_monks <= aboard; ++boat_monks) {
                    const pair load{boat_monks, aboard - boat_monks};
                    if (!plan.empty() && load == plan.back()) {
                        continue;
                    }
                    Plan longer = plan;
                    longer.push_back(load);
                    visit(left_monks + sign * load.first, left_monsters + sign * load.second,
                          longer);
                }
            }
        };
        visit(monks, monsters, {});
        return plans;
    }

private:
    static bool safe(int monks, int monsters) {
        return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
    }
};
