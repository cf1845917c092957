// Idea: from the front, a car leads a new fleet if it would arrive later than the fleet ahead.
// Time O(n log n), space O(n).
class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        cars.reserve(position.size());
        for (int i = 0; i < ssize(position); ++i) {
            cars.emplace_back(position[i], speed[i]);
        }
        ranges::sort(cars, greater{});
        vector<double> arrivals;
        for (const auto& [start, pace] : cars) {
            // Within the bounds, a double tells any two different times apart. A float does not.
            const double time = static_cast<double>(target - start) / pace;
            if (arrivals.empty() || time > arrivals.back()) {
                arrivals.push_back(time);
            }
        }
        return ssize(arrivals);
    }
};
