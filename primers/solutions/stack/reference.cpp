// Idea: keep the steps that still stand on a stack; a new step can only cancel the top one.
// Time O(n), space O(n).
class Solution {
public:
    string shortenRoute(string route) {
        const map<char, char> opposite{{'N', 'S'}, {'S', 'N'}, {'E', 'W'}, {'W', 'E'}};
        string pending;  // What is still waiting? The top is at the end.
        for (const char item : route) {
            // Does this item settle the top one?
            if (!pending.empty() && pending.back() == opposite.at(item)) {
                pending.pop_back();
            } else {
                pending.push_back(item);
            }
        }
        return pending;  // What do the items that are left mean?
    }
};
