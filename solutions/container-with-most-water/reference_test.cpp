#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int largest_area(vector<int> height) { return reference::Solution().maxArea(height); }

TEST(ContainerWithMostWater, GivesTheKnownAreas) {
    EXPECT_EQ(largest_area({2, 6, 3, 9, 1, 5, 2}), 20);
    EXPECT_EQ(largest_area({3, 12, 14, 0}), 12);
    EXPECT_EQ(largest_area({0, 9, 0}), 0);
}

TEST(ContainerWithMostWater, AgreesWithTryingEveryPair) {
    mt19937 random(11);
    for (int round = 0; round < 300; ++round) {
        vector<int> height(2 + (random() % 12));
        ranges::generate(height, [&] { return uniform_int_distribution(0, 12)(random); });
        int largest = 0;
        for (int j = 0; j < ssize(height); ++j) {
            for (int i = 0; i < j; ++i) {
                largest = max(largest, (j - i) * min(height[i], height[j]));
            }
        }
        ASSERT_EQ(largest_area(height), largest);
    }
}

}  // namespace
