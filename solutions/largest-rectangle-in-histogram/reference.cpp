// Idea: a bar's rectangle ends at the nearest lower bars, which a rising stack gives at each pop.
// Time O(n), space O(n).
class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        const int n = ssize(heights);
        vector<int> rising;
        int best = 0;
        for (int right = 0; right <= n; ++right) {
            // A bar of height 0 after the end pops all that remain.
            const int current = right < n ? heights[right] : 0;
            while (!rising.empty() && heights[rising.back()] >= current) {
                const int height = heights[rising.back()];
                rising.pop_back();
                const int left = rising.empty() ? -1 : rising.back();
                best = max(best, height * (right - left - 1));
            }
            rising.push_back(right);
        }
        return best;
    }
};
