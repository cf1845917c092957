#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int largest_area(vector<int> heights) {
    return reference::Solution().largestRectangleArea(heights);
}

TEST(LargestRectangleInHistogram, GivesTheKnownValues) {
    EXPECT_EQ(largest_area({1, 6, 4, 5, 2, 3}), 12);
    EXPECT_EQ(largest_area({3, 3, 0, 7}), 7);
    EXPECT_EQ(largest_area({0}), 0);
}

TEST(LargestRectangleInHistogram, AgreesWithTheLongestRunAtEachLevel) {
    constexpr int highest = 7;
    mt19937 random(84);
    for (int round = 0; round < 300; ++round) {
        vector<int> heights(1 + (random() % 16));
        ranges::generate(heights, [&] { return uniform_int_distribution(0, highest)(random); });
        int expected = 0;
        for (int level = 1; level <= highest; ++level) {
            int run = 0;
            for (const int height : heights) {
                run = height >= level ? run + 1 : 0;
                expected = max(expected, level * run);
            }
        }
        ASSERT_EQ(largest_area(heights), expected);
    }
}

}  // namespace
