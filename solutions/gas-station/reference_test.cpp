#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int start_of(vector<int> gas, vector<int> cost) {
    return reference::Solution().canCompleteCircuit(gas, cost);
}

bool completes(const vector<int>& gas, const vector<int>& cost, int start) {
    int tank = 0;
    for (int step = 0; step < ssize(gas) && tank >= 0; ++step) {
        const int at = (start + step) % ssize(gas);
        tank += gas[at] - cost[at];
    }
    return tank >= 0;
}

TEST(GasStation, GivesTheKnownValues) {
    EXPECT_EQ(start_of({2, 0, 7, 1}, {1, 4, 2, 3}), 2);
    EXPECT_EQ(start_of({6, 1, 2}, {2, 3, 5}), -1);
    EXPECT_EQ(start_of({0}, {0}), 0);
}

TEST(GasStation, FindsTheFirstStartThatCompletesALap) {
    mt19937 random(134);
    for (int round = 0; round < 500; ++round) {
        vector<int> gas(1 + (random() % 8));
        vector<int> cost(gas.size());
        ranges::generate(gas, [&] { return random() % 5; });
        ranges::generate(cost, [&] { return random() % 5; });
        int first = -1;
        for (int start = ssize(gas) - 1; start >= 0; --start) {
            if (completes(gas, cost, start)) {
                first = start;
            }
        }
        ASSERT_EQ(start_of(gas, cost), first);
    }
}

}  // namespace
