// Mistake: the flags are indexed by value, which may be negative or large.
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
                if (used[nums[i]]) {
                    continue;
                }
                used[nums[i]] = true;
                order.push_back(nums[i]);
                extend();
                order.pop_back();
                used[nums[i]] = false;
            }
        };
        extend();
        return orders;
    }
};
