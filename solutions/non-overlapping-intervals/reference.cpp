// Idea: the interval that ends first leaves the most room, so keep it and drop what overlaps it.
// Time O(n log n), space O(log n) for the sort.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        ranges::sort(intervals, {}, [](const vector<int>& interval) { return interval[1]; });
        int removed = 0;
        int last_end = INT_MIN;
        for (const vector<int>& interval : intervals) {
            const int start = interval[0];
            const int end = interval[1];
            if (start < last_end) {
                ++removed;
            } else {
                last_end = end;
            }
        }
        return removed;
    }
};
