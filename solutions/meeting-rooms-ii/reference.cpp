// Idea: in order of start, reuse the room that gets free first, or else open a new one.
// Time O(n log n), space O(n).
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        priority_queue<int, vector<int>, greater<>> free_at;
        for (const vector<int>& meeting : intervals) {
            const int start = meeting[0];
            const int end = meeting[1];
            if (!free_at.empty() && free_at.top() <= start) {
                free_at.pop();
            }
            free_at.push(end);
        }
        return ssize(free_at);
    }
};
