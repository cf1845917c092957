// Idea: the front of the array is decided; swap each remaining value into the next position.
// Time O(n * n!), space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> orders;

        function<void(int)> arrange = [&](int first) {
            if (first == ssize(nums)) {
                orders.push_back(nums);
                return;
            }
            for (int i = first; i < ssize(nums); ++i) {
                swap(nums[first], nums[i]);
                arrange(first + 1);
                swap(nums[first], nums[i]);
            }
        };
        arrange(0);
        return orders;
    }
};
