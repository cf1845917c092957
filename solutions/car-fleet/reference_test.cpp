#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int fleets(int target, vector<int> position, vector<int> speed) {
    return reference::Solution().carFleet(target, position, speed);
}

// With speeds up to 4, every car arrives at a whole twelfth of a unit of time.
int by_driving(int target, const vector<int>& position, const vector<int>& speed) {
    constexpr int ticks = 12;
    map<int, pair<int, int>, greater<>> front_first;
    for (int i = 0; i < ssize(position); ++i) {
        front_first[position[i]] = {position[i] * ticks, speed[i]};
    }
    set<int> arrivals;
    for (int tick = 1; tick <= target * ticks; ++tick) {
        int ahead = target * ticks;
        for (auto& entry : front_first) {
            auto& [place, pace] = entry.second;
            ahead = min(ahead, place + pace);
            if (place < ahead && ahead == target * ticks) {
                arrivals.insert(tick);
            }
            place = ahead;
        }
    }
    return ssize(arrivals);
}

TEST(CarFleet, GivesTheKnownValues) {
    EXPECT_EQ(fleets(30, {10, 24, 0, 18}, {2, 2, 5, 6}), 2);
    EXPECT_EQ(fleets(9, {3, 6}, {4, 2}), 1);
    EXPECT_EQ(fleets(1000000, {1, 2}, {1000000, 999999}), 2);
}

TEST(CarFleet, AgreesWithDrivingInSmallSteps) {
    mt19937 random(853);
    for (int round = 0; round < 300; ++round) {
        const int target = uniform_int_distribution(1, 10)(random);
        vector<int> position(target);
        iota(position.begin(), position.end(), 0);
        ranges::shuffle(position, random);
        position.resize(1 + (random() % target));
        vector<int> speed(position.size());
        ranges::generate(speed, [&] { return uniform_int_distribution(1, 4)(random); });
        ASSERT_EQ(fleets(target, position, speed), by_driving(target, position, speed));
    }
}

}  // namespace
