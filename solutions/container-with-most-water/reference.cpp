// Idea: the shorter of the two outer walls can do no better with a nearer partner, so drop it.
// Time O(n), space O(1).
class Solution {
public:
    int maxArea(vector<int>& height) {
        int largest = 0;
        int left = 0;
        int right = ssize(height) - 1;
        while (left < right) {
            largest = max(largest, (right - left) * min(height[left], height[right]));
            if (height[left] < height[right]) {
                ++left;
            } else {
                --right;
            }
        }
        return largest;
    }
};
