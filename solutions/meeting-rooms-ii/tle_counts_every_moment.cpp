// Mistake: it counts every moment of every meeting, and a meeting can last a million moments.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        unordered_map<int, int> under_way;
        int most = 0;
        for (const vector<int>& meeting : intervals) {
            for (int moment = meeting[0]; moment < meeting[1]; ++moment) {
                most = max(most, ++under_way[moment]);
            }
        }
        return most;
    }
};
