#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int reversed_as_text(int x) {
    string digits = to_string(llabs(x));
    ranges::reverse(digits);
    const long long result = x < 0 ? -stoll(digits) : stoll(digits);
    return result < INT_MIN || result > INT_MAX ? 0 : static_cast<int>(result);
}

TEST(ReverseInteger, GivesTheKnownValues) {
    EXPECT_EQ(reference::Solution().reverse(0), 0);
    EXPECT_EQ(reference::Solution().reverse(5086), 6805);
    EXPECT_EQ(reference::Solution().reverse(-4700), -74);
}

TEST(ReverseInteger, GivesZeroOnlyPastTheLimits) {
    for (const int sign : {1, -1}) {
        EXPECT_EQ(reference::Solution().reverse(sign * 1463847412), sign * 2147483641);
        EXPECT_EQ(reference::Solution().reverse(sign * 1563847412), 0);
    }
    EXPECT_EQ(reference::Solution().reverse(INT_MIN), 0);
    EXPECT_EQ(reference::Solution().reverse(INT_MAX), 0);
}

TEST(ReverseInteger, AgreesWithReversingTheText) {
    mt19937 random(7);
    for (int round = 0; round < 2000; ++round) {
        const int shift = round % 2 == 0 ? 0 : round % 31;
        const int x = uniform_int_distribution(INT_MIN, INT_MAX)(random) >> shift;
        ASSERT_EQ(reference::Solution().reverse(x), reversed_as_text(x)) << x;
    }
}

}  // namespace
