// Idea: keep the combinations of every sum up to the target, and bring in one candidate at a time.
// Time and space O(target) for each combination whose sum is at most the target.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<vector<int>>> ways(target + 1);
        ways[0].emplace_back();
        for (const int candidate : candidates) {
            for (int sum = candidate; sum <= target; ++sum) {
                for (const vector<int>& terms : ways[sum - candidate]) {
                    ways[sum].emplace_back(terms).push_back(candidate);
                }
            }
        }
        return ways[target];
    }
};
