// Idea: the days that wait for a warmer one form a stack, with the coldest on top.
// Time O(n), space O(n).
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> wait(temperatures.size());
        vector<int> waiting;
        for (int today = 0; today < ssize(temperatures); ++today) {
            while (!waiting.empty() && temperatures[waiting.back()] < temperatures[today]) {
                const int day = waiting.back();
                waiting.pop_back();
                wait[day] = today - day;
            }
            waiting.push_back(today);
        }
        return wait;
    }
};
