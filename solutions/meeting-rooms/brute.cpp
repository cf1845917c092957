// Idea: two meetings clash if the later start comes before the earlier end. Try every pair.
// Time O(n^2), space O(1).
class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        for (int i = 0; i < ssize(intervals); ++i) {
            for (int j = 0; j < i; ++j) {
                if (max(intervals[i][0], intervals[j][0]) < min(intervals[i][1], intervals[j][1])) {
                    return false;
                }
            }
        }
        return true;
    }
};
