// Idea: build each combination in ascending order only, so that it is met exactly once.
// Time O(n^(target / m)) at worst for a least candidate m, space O(target / m) besides the answer.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> combinations;
        vector<int> terms;

        function<void(int, int)> extend = [&](int first, int remaining) {
            if (remaining == 0) {
                combinations.push_back(terms);
                return;
            }
            for (int i = first; i < ssize(candidates) && candidates[i] <= remaining; ++i) {
                terms.push_back(candidates[i]);
                extend(i, remaining - candidates[i]);
                terms.pop_back();
            }
        };
        extend(0, target);
        return combinations;
    }
};
