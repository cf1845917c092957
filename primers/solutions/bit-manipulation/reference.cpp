// Idea: hold each set of days in the bits of one integer, and combine whole sets at once.
// Time O(n) for n listed days, space O(1) besides the answer.
class Solution {
public:
    vector<int> daysAlone(vector<vector<int>>& duties) {
        long long anyone = 0;
        long long several = 0;
        for (const vector<int>& days : duties) {
            long long mask = 0;
            for (const int day : days) {
                mask |= 1LL << day;  // Build a set: one bit for each item.
            }
            several |= anyone & mask;  // Combine sets. This part depends on the problem.
            anyone |= mask;
        }
        const long long alone = anyone & ~several;
        vector<int> answer;
        for (int day = 0; day < 40; ++day) {
            if ((alone & (1LL << day)) != 0) {  // Read a set: test each bit.
                answer.push_back(day);
            }
        }
        return answer;
    }
};
