// Idea: add one seat at a time, drop a start that cannot be finished, and undo each choice.
// Time O(n) for each call, space O(k) besides the answer.
class Solution {
public:
    vector<vector<int>> seatsApart(int n, int k) {
        vector<vector<int>> answers;
        vector<int> path;

        function<void(int)> search = [&](int start) {
            if (ssize(path) == k) {  // Is it complete? Record a copy.
                answers.push_back(path);
                return;
            }
            if (start + 2 * (k - ssize(path)) - 1 > n) {  // Is it hopeless? Prune.
                return;
            }
            for (int seat = start; seat < n; ++seat) {  // What may come next?
                path.push_back(seat);                   // Choose.
                search(seat + 2);                       // Explore.
                path.pop_back();                        // Undo.
            }
        };
        search(0);
        return answers;
    }
};
