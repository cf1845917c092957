// Idea: turn one index for each list like an odometer, until the first one rolls over.
// Time O(n * P) for n lists and P selections, space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> cartesianProduct(vector<vector<int>>& lists) {
        vector<vector<int>> selections;
        vector<size_t> wheels(lists.size());
        while (true) {
            vector<int>& selection = selections.emplace_back();
            for (size_t i = 0; i < lists.size(); ++i) {
                selection.push_back(lists[i][wheels[i]]);
            }
            auto turning = ssize(lists) - 1;
            while (turning >= 0 && ++wheels[turning] == lists[turning].size()) {
                wheels[turning--] = 0;
            }
            if (turning < 0) {
                return selections;
            }
        }
    }
};
