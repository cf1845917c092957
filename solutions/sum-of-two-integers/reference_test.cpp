#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(SumOfTwoIntegers, GivesTheKnownSums) {
    EXPECT_EQ(reference::Solution().getSum(13, 7), 20);
    EXPECT_EQ(reference::Solution().getSum(-9, 4), -5);
    EXPECT_EQ(reference::Solution().getSum(-1, 1), 0);
    EXPECT_EQ(reference::Solution().getSum(-1000, -1000), -2000);
}

TEST(SumOfTwoIntegers, AgreesWithThePlusOperator) {
    mt19937 random(371);
    for (int round = 0; round < 5000; ++round) {
        const int a = static_cast<int>(random() % 2001) - 1000;
        const int b = static_cast<int>(random() % 2001) - 1000;
        ASSERT_EQ(reference::Solution().getSum(a, b), a + b) << a << " and " << b;
    }
}

}  // namespace
