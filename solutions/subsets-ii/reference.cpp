// Idea: sort, and let each loop try a value only once, so that each call is a new subset.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        vector<int> chosen;

        function<void(int)> extend = [&](int first) {
            found.push_back(chosen);
            for (int i = first; i < ssize(nums); ++i) {
                if (i > first && nums[i] == nums[i - 1]) {
                    continue;
                }
                chosen.push_back(nums[i]);
                extend(i + 1);
                chosen.pop_back();
            }
        };
        extend(0);
        return found;
    }
};
