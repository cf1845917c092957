// Idea: the longest climb is in the left half, in the right half, or across the cut.
// Time O(n log n), space O(log n).
class Solution {
    public int longestClimb(int[] heights) {
        return solve(heights, 0, heights.length);
    }

    private int solve(int[] heights, int start, int end) {
        if (end - start == 1) { // What is small enough to answer at once?
            return 1;
        }
        int middle = (start + end) / 2; // Divide.
        int left = solve(heights, start, middle); // Conquer.
        int right = solve(heights, middle, end);
        int across = crossing(heights, start, middle, end); // Combine.
        return Math.max(Math.max(left, right), across);
    }

    // What can neither half see? This part changes most from problem to problem.
    private int crossing(int[] heights, int start, int middle, int end) {
        int first = middle - 1;
        int last = middle;
        if (heights[first] >= heights[last]) {
            return 0;
        }
        while (first > start && heights[first - 1] < heights[first]) {
            first--;
        }
        while (last + 1 < end && heights[last] < heights[last + 1]) {
            last++;
        }
        return last - first + 1;
    }
}
