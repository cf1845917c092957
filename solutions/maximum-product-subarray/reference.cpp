// Idea: keep the largest and the smallest product that end here, since a negative value swaps them.
// Time O(n), space O(1).
class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        int largest = 1;
        int smallest = 1;
        for (const int value : nums) {
            if (value < 0) {
                swap(largest, smallest);
            }
            largest = max(value, largest * value);
            smallest = min(value, smallest * value);
            best = max(best, largest);
        }
        return best;
    }
};
