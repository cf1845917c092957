#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int fewest(vector<int> coins, int amount) {
    return reference::Solution().coinChange(coins, amount);
}

int first_count_to_reach(const vector<int>& coins, int amount) {
    set<int> totals{0};
    for (int count = 0; count <= amount; ++count) {
        if (totals.contains(amount)) {
            return count;
        }
        set<int> next;
        for (const int total : totals) {
            for (const int coin : coins) {
                if (total + coin <= amount) {
                    next.insert(total + coin);
                }
            }
        }
        totals = std::move(next);
    }
    return -1;
}

TEST(CoinChange, GivesTheKnownValues) {
    EXPECT_EQ(fewest({7, 1, 10}, 15), 3);
    EXPECT_EQ(fewest({6, 4}, 9), -1);
    EXPECT_EQ(fewest({8, 3}, 0), 0);
    EXPECT_EQ(fewest({INT_MAX, 1}, 10'000), 10'000);
}

TEST(CoinChange, AgreesWithAddingOneCoinAtATime) {
    mt19937 random(322);
    for (int round = 0; round < 300; ++round) {
        vector<int> coins(12);
        iota(coins.begin(), coins.end(), 1);
        ranges::shuffle(coins, random);
        coins.resize(1 + (random() % 4));
        const int amount = random() % 40;
        ASSERT_EQ(fewest(coins, amount), first_count_to_reach(coins, amount));
    }
}

}  // namespace
