// Idea: a value's partner is known in advance, so look it up among the values already passed.
// Time O(n), space O(n).
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> index_of;
        for (int i = 0; i < ssize(nums); ++i) {
            const int partner = target - nums[i];
            if (index_of.contains(partner)) {
                return {index_of[partner], i};
            }
            index_of[nums[i]] = i;
        }
        return {};
    }
};
