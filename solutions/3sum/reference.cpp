// Idea: sort, fix the smallest value, and close in on the other two from both ends of the rest.
// Time O(n^2), space O(log n) for the sort, besides the result.
class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        ranges::sort(nums);
        vector<vector<int>> triples;
        for (int first = 0; first < ssize(nums); ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) {
                continue;
            }
            int left = first + 1;
            int right = ssize(nums) - 1;
            while (left < right) {
                const int total = nums[first] + nums[left] + nums[right];
                if (total < 0) {
                    ++left;
                } else if (total > 0) {
                    --right;
                } else {
                    triples.push_back({nums[first], nums[left], nums[right]});
                    const int used = nums[left];
                    while (left < right && nums[left] == used) {
                        ++left;
                    }
                }
            }
        }
        return triples;
    }
};
