// Idea: search the states breadth first, note where each was reached from, and walk back.
// Time O((a + b) log(a + b)), space O(a + b): after each step, some jug is empty or full.
class Solution {
public:
    vector<vector<int>> measureWater(int a, int b, int target) {
        const State start{0, 0};
        map<State, State> came_from{{start, start}};
        queue<State> waiting;
        for (waiting.push(start); !waiting.empty(); waiting.pop()) {
            const State state = waiting.front();
            const auto [x, y] = state;
            if (x == target || y == target) {
                return plan_to(state, came_from);
            }
            const int to_second = min(x, b - y);
            const int to_first = min(y, a - x);
            for (const State& after :
                 {State{a, y}, State{x, b}, State{0, y}, State{x, 0},
                  State{x - to_second, y + to_second}, State{x + to_first, y - to_first}}) {
                if (came_from.try_emplace(after, state).second) {
                    waiting.push(after);
                }
            }
        }
        return {};
    }

private:
    using State = pair<int, int>;

    static vector<vector<int>> plan_to(State state, const map<State, State>& came_from) {
        vector<vector<int>> plan{{state.first, state.second}};
        while (state != State{0, 0}) {
            state = came_from.at(state);
            plan.push_back({state.first, state.second});
        }
        reverse(plan.begin(), plan.end());
        return plan;
    }
};
