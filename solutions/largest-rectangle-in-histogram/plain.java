// Idea: a bar's rectangle ends at the nearest lower bars, which a rising stack gives at each pop.
// Time O(n), space O(n).
class Solution {
    public int largestRectangleArea(int[] heights) {
        int n = heights.length;
        Deque<Integer> rising = new ArrayDeque<>();
        int best = 0;
        for (int right = 0; right <= n; right++) {
            // A bar of height 0 after the end pops all that remain.
            int current = right < n ? heights[right] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= current) {
                int height = heights[rising.pop()];
                int left = rising.isEmpty() ? -1 : rising.peek();
                best = Math.max(best, height * (right - left - 1));
            }
            rising.push(right);
        }
        return best;
    }
}
