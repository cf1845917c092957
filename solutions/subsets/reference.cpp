// Idea: take values only in the order of their indices, so that each call is a new subset.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;

        function<void(int)> extend = [&](int first) {
            found.push_back(chosen);
            for (int i = first; i < ssize(nums); ++i) {
                chosen.push_back(nums[i]);
                extend(i + 1);
                chosen.pop_back();
            }
        };
        extend(0);
        return found;
    }
};
