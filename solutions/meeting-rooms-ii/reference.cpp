// Idea: in order of start, reuse the room that gets free first, or else open a new one.
// Time O(n log n), space O(n).
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        priority_queue<int, vector<int>, greater<>> free_at;
        for (const vector<int>& meeting : intervals) {
            if (!free_at.empty() && free_at.top() <= meeting[0]) {
                free_at.pop();
            }
            free_at.push(meeting[1]);
        }
        return ssize(free_at);
    }
};
