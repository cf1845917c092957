#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int every_way(int left) {
    if (left <= 0) { return left == 0 ? 1 : 0; }
    return every_way(left - 1) + every_way(left - 2);
}

TEST(ClimbingStairs, GivesTheKnownValues) {
EXPECT_EQ(reference::Solution().climbStairs(1), 1);
EXPECT_EQ(reference::Solution().climbStairs(4), 5);
EXPECT_EQ(reference::Solution().climbStairs(45), 1'836'311'903);
}

TEST(ClimbingStairs, AgreesWithWalkingEveryWay) {
for (int n = 1; n <= 22; ++n) { ASSERT_EQ(reference::Solution().climbStairs(n), every_way(n)) << n; }
}

}  // namespace
