#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int ways(int amount, vector<int> coins) { return reference::Solution().change(amount, coins); }

int count_handfuls(int left, const vector<int>& coins, int kind) {
    if (kind == ssize(coins)) {
        return left == 0 ? 1 : 0;
    }
    int count = 0;
    for (int paid = 0; paid <= left; paid += coins[kind]) {
        count += count_handfuls(left - paid, coins, kind + 1);
    }
    return count;
}

TEST(CoinChangeII, GivesTheKnownValues) {
    EXPECT_EQ(ways(12, {6, 2, 5}), 4);
    EXPECT_EQ(ways(13, {4, 7}), 0);
    EXPECT_EQ(ways(0, {9, 4}), 1);
    EXPECT_EQ(ways(100, {1, 5, 10, 25, 50}), 292);
}

TEST(CoinChangeII, IsRightWhenOtherTotalsOverflow) {
    EXPECT_EQ(ways(4999, {2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22}), 0);
    EXPECT_EQ(ways(4999, {2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 4989}), 7);
}

TEST(CoinChangeII, AgreesWithListingTheHandfuls) {
    mt19937 random(518);
    for (int round = 0; round < 300; ++round) {
        vector<int> coins(12);
        iota(coins.begin(), coins.end(), 1);
        ranges::shuffle(coins, random);
        coins.resize(1 + (random() % 5));
        const int amount = random() % 30;
        ASSERT_EQ(ways(amount, coins), count_handfuls(amount, coins, 0));
    }
}

}  // namespace
