#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int every_path(int m, int n) {
    return m == 1 || n == 1 ? 1 : every_path(m - 1, n) + every_path(m, n - 1);
}

TEST(UniquePaths, GivesTheKnownValues) {
    EXPECT_EQ(reference::Solution().uniquePaths(1, 1), 1);
    EXPECT_EQ(reference::Solution().uniquePaths(4, 5), 35);
    EXPECT_EQ(reference::Solution().uniquePaths(18, 17), 1'166'803'110);
}

TEST(UniquePaths, AgreesWithWalkingEveryPath) {
    for (int m = 1; m <= 9; ++m) {
        for (int n = 1; n <= 9; ++n) {
            ASSERT_EQ(reference::Solution().uniquePaths(m, n), every_path(m, n));
        }
    }
}

}  // namespace
