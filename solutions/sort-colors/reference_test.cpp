#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> by_colour(vector<int> nums) {
    reference::Solution().sortColors(nums);
    return nums;
}

TEST(SortColors, GivesTheKnownValues) {
    EXPECT_EQ(by_colour({1, 2, 0, 1, 2, 2, 0}), (vector{0, 0, 1, 1, 2, 2, 2}));
    EXPECT_EQ(by_colour({2, 2, 1}), (vector{1, 2, 2}));
    EXPECT_EQ(by_colour({2}), (vector{2}));
}

TEST(SortColors, AgreesWithTheLibrarysSort) {
    mt19937 random(75);
    for (int round = 0; round < 500; ++round) {
        vector<int> nums(1 + (random() % 14));
        ranges::generate(nums, [&] { return uniform_int_distribution(0, 2)(random); });
        vector<int> expected = nums;
        ranges::sort(expected);
        ASSERT_EQ(by_colour(nums), expected);
    }
}

}  // namespace
