// Mistake: each day walks forward on its own, so a long cold period is crossed again and again.
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> wait(temperatures.size());
        for (int day = 0; day < ssize(temperatures); ++day) {
            for (int later = day + 1; later < ssize(temperatures); ++later) {
                if (temperatures[later] > temperatures[day]) {
                    wait[day] = later - day;
                    break;
                }
            }
        }
        return wait;
    }
};
