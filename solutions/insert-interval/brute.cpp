// Idea: add the new interval, sort the list again, and merge neighbours.
// Time O(n log n), space O(n).
class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        intervals.push_back(newInterval);
        ranges::sort(intervals);
        vector<vector<int>> result;
        for (const vector<int>& interval : intervals) {
            if (result.empty() || result.back()[1] < interval[0]) {
                result.push_back(interval);
            }
            result.back()[1] = max(result.back()[1], interval[1]);
        }
        return result;
    }
};
