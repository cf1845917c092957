// Idea: each level of the recursion is one of the nested loops: choose, explore, undo.
// Time O(n * P) for n lists and P selections, space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> cartesianProduct(vector<vector<int>>& lists) {
        vector<vector<int>> selections;
        vector<int> chosen;

        function<void(int)> choose = [&](int index) {
            if (index == ssize(lists)) {
                selections.push_back(chosen);
                return;
            }
            for (const int value : lists[index]) {
                chosen.push_back(value);
                choose(index + 1);
                chosen.pop_back();
            }
        };
        choose(0);
        return selections;
    }
};
