// Idea: in order of start, a shift is covered if an earlier one reaches as far as its end.
// Time O(n log n), space O(log n) for the sort.
class Solution {
public:
    int countCovered(vector<vector<int>>& shifts) {
        // Which order? By start, and the longer first at a tie.
        ranges::sort(shifts, {}, [](const vector<int>& s) { return pair(s[0], -s[1]); });
        int reach = -1;  // What must be remembered of the earlier intervals?
        int covered = 0;
        for (const vector<int>& shift : shifts) {
            const int end = shift[1];
            if (end <= reach) {  // What does this interval add to the answer?
                ++covered;
            }
            reach = max(reach, end);
        }
        return covered;
    }
};
