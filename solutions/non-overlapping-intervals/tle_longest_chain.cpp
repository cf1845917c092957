// Mistake: the longest chain is found by trying every earlier interval, which is O(n^2).
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        vector<int> longest(intervals.size(), 1);
        for (int i = 0; i < ssize(intervals); ++i) {
            for (int j = 0; j < i; ++j) {
                if (intervals[j][1] <= intervals[i][0]) {
                    longest[i] = max(longest[i], longest[j] + 1);
                }
            }
        }
        return ssize(intervals) - ranges::max(longest);
    }
};
