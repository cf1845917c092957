// Idea: the last balloon to burst between two walls splits the range into two independent ones.
// Time O(n^3), space O(n^2).
class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> values(nums.size() + 2, 1);
        ranges::copy(nums, values.begin() + 1);
        const int size = ssize(values);
        // best[left][right] is for the balloons strictly between left and right.
        vector<vector<int>> best(size, vector<int>(size));
        for (int width = 2; width < size; ++width) {
            for (int left = 0; left + width < size; ++left) {
                const int right = left + width;
                int most = 0;
                for (int last = left + 1; last < right; ++last) {
                    const int coins = values[left] * values[last] * values[right];
                    most = max(most, best[left][last] + coins + best[last][right]);
                }
                best[left][right] = most;
            }
        }
        return best[0][size - 1];
    }
};
