// Idea: either skip a house and keep the best so far, or add it to the best of two houses back.
// Time O(n), space O(1).
class Solution {
public:
    int rob(vector<int>& nums) {
        int best_before = 0;
        int best = 0;
        for (const int coins : nums) {
            const int with_this = best_before + coins;
            best_before = best;
            best = max(best, with_this);
        }
        return best;
    }
};
