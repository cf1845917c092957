// Mistake: every choice of indices is built, and a set drops the repeats only afterwards.
class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        set<vector<int>> found;
        vector<int> terms;

        function<void(int, int)> extend = [&](int first, int remaining) {
            if (remaining == 0) {
                found.insert(terms);
                return;
            }
            for (int i = first; i < ssize(candidates) && candidates[i] <= remaining; ++i) {
                terms.push_back(candidates[i]);
                extend(i + 1, remaining - candidates[i]);
                terms.pop_back();
            }
        };
        extend(0, target);
        return {found.begin(), found.end()};
    }
};
