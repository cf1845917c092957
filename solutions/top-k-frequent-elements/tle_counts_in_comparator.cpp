// Mistake: each comparison of the sort scans the whole array for its two counts.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        vector<int> order = nums;
        ranges::sort(order, greater{},
                     [&](int value) { return pair(ranges::count(nums, value), value); });
        order.erase(unique(order.begin(), order.end()), order.end());
        order.resize(k);
        return order;
    }
};
