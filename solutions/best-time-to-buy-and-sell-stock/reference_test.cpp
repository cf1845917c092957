#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int best_profit(vector<int> prices) { return reference::Solution().maxProfit(prices); }

TEST(BestTimeToBuyAndSellStock, GivesTheKnownProfits) {
    EXPECT_EQ(best_profit({30, 12, 18, 15, 25, 8, 16}), 13);
    EXPECT_EQ(best_profit({20, 14, 14, 9}), 0);
    EXPECT_EQ(best_profit({5}), 0);
}

TEST(BestTimeToBuyAndSellStock, AgreesWithTryingEveryTrade) {
    mt19937 random(121);
    for (int round = 0; round < 300; ++round) {
        vector<int> prices(1 + (random() % 12));
        ranges::generate(prices, [&] { return uniform_int_distribution(0, 20)(random); });
        int best = 0;
        for (int sell = 0; sell < ssize(prices); ++sell) {
            for (int buy = 0; buy < sell; ++buy) {
                best = max(best, prices[sell] - prices[buy]);
            }
        }
        ASSERT_EQ(best_profit(prices), best);
    }
}

}  // namespace
