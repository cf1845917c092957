// Idea: walk in from both ends. On the side with the lower maximum, that maximum is the level.
// Time O(n), space O(1).
class Solution {
public:
    int trap(vector<int>& height) {
        int left = 0;
        int right = ssize(height) - 1;
        int left_max = 0;
        int right_max = 0;
        int water = 0;
        while (left <= right) {
            left_max = max(left_max, height[left]);
            right_max = max(right_max, height[right]);
            if (left_max <= right_max) {
                water += left_max - height[left];
                ++left;
            } else {
                water += right_max - height[right];
                --right;
            }
        }
        return water;
    }
};
