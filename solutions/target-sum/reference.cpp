// Idea: the items with a plus must add up to (total + target) / 2, so count such choices of items.
// Time O(n total), space O(total).
class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total || (total + target) % 2 != 0) {
            return 0;
        }
        const int goal = (total + target) / 2;
        vector<int> ways(goal + 1);
        ways[0] = 1;
        for (const int value : nums) {
            // The amounts fall, so that no choice takes this item twice.
            for (int amount = goal; amount >= value; --amount) {
                ways[amount] += ways[amount - value];
            }
        }
        return ways[goal];
    }
};
