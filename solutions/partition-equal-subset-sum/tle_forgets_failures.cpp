// Mistake: false means both "not known yet" and "impossible", so failures are searched again.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        known.assign(nums.size(), vector<bool>(total / 2 + 1));
        return total % 2 == 0 && makes(nums, 0, total / 2);
    }

private:
    vector<vector<bool>> known;

    bool makes(const vector<int>& nums, int index, int amount) {
        if (amount <= 0 || index == ssize(nums)) {
            return amount == 0;
        }
        if (!known[index][amount]) {
            known[index][amount] =
                makes(nums, index + 1, amount - nums[index]) || makes(nums, index + 1, amount);
        }
        return known[index][amount];
    }
};
