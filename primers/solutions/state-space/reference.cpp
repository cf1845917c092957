// Idea: a state is a place and a speed. Search the states breadth first, making them as needed.
// Time O(S log S) for S states in an ordered map, space O(S).
class Solution {
public:
    int fewestTurns(int n, vector<int>& holes) {
        const unordered_set<int> missing(holes.begin(), holes.end());
        using State = pair<int, int>;  // What is a state? Here, a place and a speed.
        const State start{0, 0};
        map<State, int> turns{{start, 0}};
        queue<State> waiting;
        waiting.push(start);
        while (!waiting.empty()) {
            const State state = waiting.front();
            waiting.pop();
            const auto [place, speed] = state;
            if (place == n - 1) {  // Is it a goal?
                return turns[state];
            }
            for (int jump = speed - 1; jump <= speed + 1; ++jump) {  // What are the moves?
                const int landing = place + jump;
                if (landing < 0 || landing >= n || missing.contains(landing)) {  // Is it legal?
                    continue;
                }
                const State next{landing, jump};
                if (!turns.contains(next)) {
                    turns[next] = turns[state] + 1;
                    waiting.push(next);
                }
            }
        }
        return -1;
    }
};
