#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int last_weight(vector<int> stones) { return reference::Solution().lastStoneWeight(stones); }

// A stone that is gone stays in the list with the weight 0.
int by_sorting(vector<int> stones) {
    stones.push_back(0);
    ranges::sort(stones, greater{});
    while (stones[1] > 0) {
        stones[0] -= stones[1];
        stones[1] = 0;
        ranges::sort(stones, greater{});
    }
    return stones[0];
}

TEST(LastStoneWeight, GivesTheKnownWeights) {
    EXPECT_EQ(last_weight({6, 15, 2, 11}), 0);
    EXPECT_EQ(last_weight({3, 20, 5, 8}), 4);
    EXPECT_EQ(last_weight({5, 5, 5}), 5);
    EXPECT_EQ(last_weight({1000}), 1000);
}

TEST(LastStoneWeight, AgreesWithSortingInEveryRound) {
    mt19937 random(1046);
    for (int round = 0; round < 500; ++round) {
        vector<int> stones(1 + (random() % 9));
        ranges::generate(stones, [&] { return uniform_int_distribution(1, 40)(random); });
        ASSERT_EQ(last_weight(stones), by_sorting(stones));
    }
}

}  // namespace
