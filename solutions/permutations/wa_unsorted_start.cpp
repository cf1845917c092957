// Mistake: next_permutation starts from the given order, not the sorted one.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> orders;
        vector<int> order = nums;
        do {
            orders.push_back(order);
        } while (next_permutation(order.begin(), order.end()));
        return orders;
    }
};
