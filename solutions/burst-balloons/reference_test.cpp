#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int most_coins(vector<int> nums) { return reference::Solution().maxCoins(nums); }

int every_order(const vector<int>& row) {
    int most = 0;
    for (int i = 0; i < ssize(row); ++i) {
        const int left = i > 0 ? row[i - 1] : 1;
        const int right = i + 1 < ssize(row) ? row[i + 1] : 1;
        vector<int> rest = row;
        rest.erase(rest.begin() + i);
        most = max(most, (left * row[i] * right) + every_order(rest));
    }
    return most;
}

TEST(BurstBalloons, GivesTheKnownValues) {
    EXPECT_EQ(most_coins({4, 2, 7}), 91);
    EXPECT_EQ(most_coins({6, 0, 3}), 24);
    EXPECT_EQ(most_coins({0}), 0);
    EXPECT_EQ(most_coins(vector(50, 100)), 48'010'100);
}

TEST(BurstBalloons, AgreesWithTryingEveryOrder) {
    mt19937 random(312);
    for (int round = 0; round < 200; ++round) {
        vector<int> nums(1 + (random() % 6));
        ranges::generate(nums, [&] { return uniform_int_distribution(0, 9)(random); });
        ASSERT_EQ(most_coins(nums), every_order(nums));
    }
}

}  // namespace
