#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}



TEST(NumberOf1Bits, GivesTheKnownValues) {
EXPECT_EQ(reference::Solution().hammingWeight(45), 4);
EXPECT_EQ(reference::Solution().hammingWeight(4096), 1);
EXPECT_EQ(reference::Solution().hammingWeight(INT_MAX), 31);
}

TEST(NumberOf1Bits, AgreesWithTheLibrary) {
mt19937 random(191);
for (int round = 0; round < 1000; ++round) {
    const unsigned n = 1 + (random() % INT_MAX);
    ASSERT_EQ(reference::Solution().hammingWeight(n), popcount(n)) << n;
}
}

}  // namespace
