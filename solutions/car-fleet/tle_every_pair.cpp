// Mistake: each car is compared with every other car.
class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        int fleets = 0;
        for (int car = 0; car < ssize(position); ++car) {
            const long long distance = target - position[car];
            bool leads = true;
            for (int other = 0; leads && other < ssize(position); ++other) {
                const long long other_distance = target - position[other];
                leads = other_distance >= distance ||
                        distance * speed[other] > other_distance * speed[car];
            }
            fleets += leads;
        }
        return fleets;
    }
};
