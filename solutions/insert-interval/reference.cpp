// Idea: copy the intervals before the new one, absorb those that overlap it, and copy the rest.
// Time O(n), space O(1) besides the result.
class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        vector<vector<int>> result;
        int start = newInterval[0];
        int end = newInterval[1];
        int i = 0;
        for (; i < ssize(intervals) && intervals[i][1] < start; ++i) {
            result.push_back(intervals[i]);
        }
        for (; i < ssize(intervals) && intervals[i][0] <= end; ++i) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
        }
        result.push_back({start, end});
        result.insert(result.end(), intervals.begin() + i, intervals.end());
        return result;
    }
};
