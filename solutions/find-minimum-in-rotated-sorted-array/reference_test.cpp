#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Solver>
int minimum_of(vector<int> nums) {
    return Solver().findMin(nums);
}

TEST(FindMinimumInRotatedSortedArray, GivesTheKnownMinimums) {
    EXPECT_EQ(minimum_of<reference::Solution>({21, 34, -8, -3, 6, 10}), -8);
    EXPECT_EQ(minimum_of<reference::Solution>({9, 20, 42}), 9);
    EXPECT_EQ(minimum_of<reference::Solution>({7}), 7);
}

TEST(FindMinimumInRotatedSortedArray, AgreesWithAScanOnEveryRotation) {
    mt19937 random(153);
    for (int length = 1; length <= 25; ++length) {
        vector<int> nums(length);
        int value = -30;
        ranges::generate(nums, [&] { return value += uniform_int_distribution(1, 5)(random); });
        for (int turn = 0; turn < length; ++turn) {
            ranges::rotate(nums, nums.begin() + 1);
            ASSERT_EQ(minimum_of<reference::Solution>(nums), minimum_of<brute::Solution>(nums));
        }
    }
}

}  // namespace
