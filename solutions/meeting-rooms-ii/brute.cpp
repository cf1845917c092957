// Idea: the busiest moment is some meeting's start, so count the meetings under way at each.
// Time O(n^2), space O(1).
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        int most = 0;
        for (int i = 0; i < ssize(intervals); ++i) {
            int under_way = 0;
            for (int j = 0; j <= i; ++j) {
                under_way += intervals[j][1] > intervals[i][0] ? 1 : 0;
            }
            most = max(most, under_way);
        }
        return most;
    }
};
