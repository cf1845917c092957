// Idea: look at every value.
// Time O(n), space O(1).
class Solution {
public:
    int findMin(vector<int>& nums) { return ranges::min(nums); }
};
