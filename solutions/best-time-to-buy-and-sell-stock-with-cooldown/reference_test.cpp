#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int profit(vector<int> prices) { return reference::Solution().maxProfit(prices); }

int best_trades_from(const vector<int>& prices, int first) {
    int best = 0;
    for (int buy = first; buy < ssize(prices); ++buy) {
        for (int sell = buy + 1; sell < ssize(prices); ++sell) {
            best = max(best, prices[sell] - prices[buy] + best_trades_from(prices, sell + 2));
        }
    }
    return best;
}

TEST(BestTimeToBuyAndSellStockWithCooldown, GivesTheKnownValues) {
    EXPECT_EQ(profit({4, 9, 10, 3, 8, 6}), 10);
    EXPECT_EQ(profit({2, 6, 5, 11}), 9);
    EXPECT_EQ(profit({8, 5, 5, 2}), 0);
    EXPECT_EQ(profit({1000}), 0);
}

TEST(BestTimeToBuyAndSellStockWithCooldown, AgreesWithEverySeriesOfTrades) {
    mt19937 random(309);
    for (int round = 0; round < 300; ++round) {
        vector<int> prices(1 + (random() % 12));
        ranges::generate(prices, [&] { return uniform_int_distribution(0, 9)(random); });
        ASSERT_EQ(profit(prices), best_trades_from(prices, 0));
    }
}

}  // namespace
