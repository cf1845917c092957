// Idea: search the states breadth first, note where each was reached from, and walk back.
// Time O(monks * monsters * capacity^2 * log(monks)), space O(monks * monsters).
class Solution {
public:
    vector<vector<int>> shortestCrossing(int monks, int monsters, int capacity) {
        const State start{monks, monsters, true};
        const State goal{0, 0, false};
        map<State, State> came_from{{start, start}};
        queue<State> waiting;
        for (waiting.push(start); !waiting.empty(); waiting.pop()) {
            const State state = waiting.front();
            const int sign = state.boat_left ? -1 : 1;
            for (int aboard = 1; aboard <= capacity; ++aboard) {
                for (int boat_monks = 0; boat_monks <= aboard; ++boat_monks) {
                    const State next{state.monks + sign * boat_monks,
                                     state.monsters + sign * (aboard - boat_monks),
                                     !state.boat_left};
                    if (safe(next.monks, next.monsters) &&
                        safe(monks - next.monks, monsters - next.monsters) &&
                        came_from.try_emplace(next, state).second) {
                        waiting.push(next);
                    }
                }
            }
        }
        if (!came_from.contains(goal)) {
            return {};
        }

        vector<vector<int>> plan;
        for (State state = goal; state != start; state = came_from[state]) {
            const State& before = came_from[state];
            plan.push_back(
                {abs(state.monks - before.monks), abs(state.monsters - before.monsters)});
        }
        reverse(plan.begin(), plan.end());
        return plan;
    }

private:
    // Who is on the left bank.
    struct State {
        int monks;
        int monsters;
        bool boat_left;

        auto operator<=>(const State&) const = default;
    };

    // A negative count means that the boat took more than the bank had.
    static bool safe(int monks, int monsters) {
        return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
    }
};
