// Idea: fill the positions from the left, and flag the values that are in use.
// Time O(n * n!), space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> orders;
        vector<int> order;
        vector<bool> used(nums.size());

        function<void()> extend = [&] {
            if (order.size() == nums.size()) {
                orders.push_back(order);
                return;
            }
            for (int i = 0; i < ssize(nums); ++i) {
                if (used[i]) {
                    continue;
                }
                used[i] = true;
                order.push_back(nums[i]);
                extend();
                order.pop_back();
                used[i] = false;
            }
        };
        extend();
        return orders;
    }
};
