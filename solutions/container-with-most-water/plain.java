// Idea: the shorter of the two outer walls can do no better with a nearer partner, so drop it.
// Time O(n), space O(1).
class Solution {
    public int maxArea(int[] height) {
        int largest = 0;
        int left = 0;
        int right = height.length - 1;
        while (left < right) {
            largest = Math.max(largest, (right - left) * Math.min(height[left], height[right]));
            if (height[left] < height[right]) {
                left++;
            } else {
                right--;
            }
        }
        return largest;
    }
}
