#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int cheapest(vector<int> cost) { return reference::Solution().minCostClimbingStairs(cost); }

// The steps of a route are those that remain when no two neighbours are both skipped.
int cheapest_subset(const vector<int>& cost) {
    int best = INT_MAX;
    for (unsigned skipped = 0; skipped < 1U << cost.size(); ++skipped) {
        if ((skipped & (skipped >> 1)) != 0) {
            continue;
        }
        int total = 0;
        for (int step = 0; step < ssize(cost); ++step) {
            total += ((skipped >> step) & 1) == 0 ? cost[step] : 0;
        }
        best = min(best, total);
    }
    return best;
}

TEST(MinCostClimbingStairs, GivesTheKnownValues) {
    EXPECT_EQ(cheapest({5, 6, 8, 2, 7}), 8);
    EXPECT_EQ(cheapest({3, 40, 4, 2, 50, 1}), 10);
    EXPECT_EQ(cheapest({9, 7}), 7);
    EXPECT_EQ(cheapest(vector(1000, 999)), 499'500);
}

TEST(MinCostClimbingStairs, AgreesWithEverySubsetOfSteps) {
    mt19937 random(746);
    for (int round = 0; round < 300; ++round) {
        vector<int> cost(2 + (random() % 9));
        ranges::generate(cost, [&] { return uniform_int_distribution(0, 9)(random); });
        ASSERT_EQ(cheapest(cost), cheapest_subset(cost));
    }
}

}  // namespace
