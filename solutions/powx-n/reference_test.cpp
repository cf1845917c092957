#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

double power(double x, int n) { return reference::Solution().myPow(x, n); }

TEST(PowxN, GivesTheKnownValues) {
    EXPECT_DOUBLE_EQ(power(1.5, 4), 5.0625);
    EXPECT_DOUBLE_EQ(power(-5, -3), -0.008);
    EXPECT_DOUBLE_EQ(power(-7.25, 0), 1);
    EXPECT_DOUBLE_EQ(power(0, 3), 0);
}

TEST(PowxN, TakesBothEndsOfAnInt) {
    EXPECT_DOUBLE_EQ(power(-1, INT_MIN), 1);
    EXPECT_DOUBLE_EQ(power(-1, INT_MAX), -1);
    EXPECT_DOUBLE_EQ(power(3, INT_MIN), 0);
    EXPECT_NEAR(power(1.000000001, INT_MIN), pow(1.000000001, INT_MIN), 1e-6);
}

TEST(PowxN, AgreesWithOneFactorAtATime) {
    mt19937 random(50);
    for (int round = 0; round < 500; ++round) {
        const double x = uniform_int_distribution(50, 150)(random) / (round % 2 ? 100.0 : -100.0);
        const int n = uniform_int_distribution(-40, 40)(random);
        double expected = 1;
        for (int factors = 0; factors < abs(n); ++factors) {
            expected = n > 0 ? expected * x : expected / x;
        }
        ASSERT_NEAR(power(x, n), expected, 1e-12 * abs(expected)) << x << " " << n;
    }
}

}  // namespace
