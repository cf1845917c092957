// Idea: start from the sorted order, and let the standard library step through the rest.
// Time O(n * n!), space O(n) besides the answer.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> orders;
        vector<int> order = nums;
        sort(order.begin(), order.end());
        do {
            orders.push_back(order);
        } while (next_permutation(order.begin(), order.end()));
        return orders;
    }
};
