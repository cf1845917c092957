// Idea: a value's partner is known in advance, so look it up among the values already passed.
// Time O(n), space O(n).
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> index_of;
        for (int i = 0; i < ssize(nums); ++i) {
            if (auto partner = index_of.find(target - nums[i]); partner != index_of.end()) {
                return {partner->second, i};
            }
            index_of[nums[i]] = i;
        }
        return {};
    }
};
