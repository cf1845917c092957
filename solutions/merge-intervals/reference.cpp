// Idea: in order of start, an interval either extends the last merged one or begins a new one.
// Time O(n log n), space O(n).
class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        vector<vector<int>> merged;
        for (const vector<int>& interval : intervals) {
            const int start = interval[0];
            const int end = interval[1];
            if (merged.empty() || merged.back()[1] < start) {
                merged.push_back({start, end});
            } else {
                merged.back()[1] = max(merged.back()[1], end);
            }
        }
        return merged;
    }
};
