#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int trapped(vector<int> height) { return reference::Solution().trap(height); }

// On each level, counts the empty squares between one bar that reaches it and the next.
int trapped_by_levels(const vector<int>& height) {
    int water = 0;
    for (int level = ranges::max(height); level > 0; --level) {
        int wall = -1;
        for (int i = 0; i < ssize(height); ++i) {
            if (height[i] >= level) {
                water += wall < 0 ? 0 : i - wall - 1;
                wall = i;
            }
        }
    }
    return water;
}

TEST(TrappingRainWater, GivesTheKnownValues) {
    EXPECT_EQ(trapped({5, 1, 3, 0, 4, 2}), 8);
    EXPECT_EQ(trapped({0, 2, 7, 7, 3}), 0);
    EXPECT_EQ(trapped({9}), 0);
}

TEST(TrappingRainWater, HoldsTheLargestTotal) {
    vector<int> height(20'000);
    height.front() = height.back() = 100'000;
    EXPECT_EQ(trapped(height), 1'999'800'000);
}

TEST(TrappingRainWater, AgreesWithACountLevelByLevel) {
    mt19937 random(42);
    for (int round = 0; round < 500; ++round) {
        vector<int> height(1 + (random() % 14));
        ranges::generate(height, [&] { return uniform_int_distribution(0, 7)(random); });
        ASSERT_EQ(trapped(height), trapped_by_levels(height));
    }
}

}  // namespace
