// Idea: in order of start, if any two meetings clash then two neighbours do.
// Time O(n log n), space O(log n) for the sort.
class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        for (int i = 1; i < ssize(intervals); ++i) {
            const vector<int>& earlier = intervals[i - 1];
            const vector<int>& later = intervals[i];
            if (later[0] < earlier[1]) {
                return false;
            }
        }
        return true;
    }
};
