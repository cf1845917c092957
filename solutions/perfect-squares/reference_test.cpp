#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int fewest(int n) { return reference::Solution().numSquares(n); }

bool is_sum_of_squares(int n, int terms) {
    if (terms == 0) {
        return n == 0;
    }
    for (int root = 1; root * root <= n; ++root) {
        if (is_sum_of_squares(n - (root * root), terms - 1)) {
            return true;
        }
    }
    return false;
}

TEST(PerfectSquares, GivesTheKnownValues) {
    EXPECT_EQ(fewest(1), 1);
    EXPECT_EQ(fewest(32), 2);
    EXPECT_EQ(fewest(768), 3);
    EXPECT_EQ(fewest(7168), 4);
    EXPECT_EQ(fewest(10'000), 1);
}

TEST(PerfectSquares, AgreesWithASearchForEachNumberOfTerms) {
    mt19937 random(279);
    for (int round = 0; round < 200; ++round) {
        const int n = uniform_int_distribution(1, 400)(random);
        int terms = 1;
        while (!is_sum_of_squares(n, terms)) {
            ++terms;
        }
        ASSERT_EQ(fewest(n), terms);
    }
}

}  // namespace
