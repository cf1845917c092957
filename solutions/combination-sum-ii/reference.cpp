// Idea: sort, and let each loop try a value only once, so that no combination is built twice.
// Time O(n) for each combination whose sum is at most target, space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> terms;

        function<void(int, int)> extend = [&](int first, int remaining) {
            if (remaining == 0) {
                found.push_back(terms);
                return;
            }
            for (int i = first; i < ssize(candidates) && candidates[i] <= remaining; ++i) {
                if (i > first && candidates[i] == candidates[i - 1]) {
                    continue;
                }
                terms.push_back(candidates[i]);
                extend(i + 1, remaining - candidates[i]);
                terms.pop_back();
            }
        };
        extend(0, target);
        return found;
    }
};
