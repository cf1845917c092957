// Mistake: each bar walks to its limits one step at a time.
class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        const int n = ssize(heights);
        int best = 0;
        for (int bar = 0; bar < n; ++bar) {
            int left = bar;
            int right = bar;
            while (left >= 0 && heights[left] >= heights[bar]) {
                --left;
            }
            while (right < n && heights[right] >= heights[bar]) {
                ++right;
            }
            best = max(best, heights[bar] * (right - left - 1));
        }
        return best;
    }
};
