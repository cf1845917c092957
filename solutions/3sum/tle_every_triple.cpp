// Mistake: it tries every three positions, and leaves the repeats to a set.
class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        ranges::sort(nums);
        set<vector<int>> triples;
        for (int i = 0; i < ssize(nums); ++i) {
            for (int j = i + 1; j < ssize(nums); ++j) {
                for (int k = j + 1; k < ssize(nums); ++k) {
                    if (nums[i] + nums[j] + nums[k] == 0) {
                        triples.insert({nums[i], nums[j], nums[k]});
                    }
                }
            }
        }
        return {triples.begin(), triples.end()};
    }
};
