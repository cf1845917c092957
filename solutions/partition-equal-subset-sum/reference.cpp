// Idea: one group must make half of the total, so track which amounts can be made so far.
// Time O(n * half), space O(half).
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) {
            return false;
        }
        const int half = total / 2;
        vector<bool> reachable(half + 1);
        reachable[0] = true;
        for (const int value : nums) {
            // Going down, the cell that is read cannot have used this value yet.
            for (int amount = half; amount >= value; --amount) {
                if (reachable[amount - value]) {
                    reachable[amount] = true;
                }
            }
        }
        return reachable[half];
    }
};
