// Idea: handle a job only when all that it waits for are handled, so that its start is known.
// Time O(n + m) for n jobs and m rules, space O(n + m).
class Solution {
public:
    vector<int> finishingDays(vector<int>& days, vector<vector<int>>& rules) {
        const int n = ssize(days);
        vector<vector<int>> followers(n);
        vector<int> unmet(n);
        for (const vector<int>& rule : rules) {  // What must come before what?
            followers[rule[0]].push_back(rule[1]);
            ++unmet[rule[1]];
        }
        queue<int> ready;
        for (int node = 0; node < n; ++node) {
            if (unmet[node] == 0) {
                ready.push(node);
            }
        }
        vector<int> finish = days;
        int taken = 0;
        while (!ready.empty()) {
            const int node = ready.front();
            ready.pop();
            ++taken;
            for (const int next : followers[node]) {
                // What does a node pass on to its followers?
                finish[next] = max(finish[next], finish[node] + days[next]);
                if (--unmet[next] == 0) {
                    ready.push(next);
                }
            }
        }
        return taken == n ? finish : vector<int>{};  // What if there is a cycle?
    }
};
