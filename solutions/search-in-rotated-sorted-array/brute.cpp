// Idea: look at every value.
// Time O(n), space O(1).
class Solution {
public:
    int search(vector<int>& nums, int target) {
        const auto place = ranges::find(nums, target);
        return place == nums.end() ? -1 : place - nums.begin();
    }
};
