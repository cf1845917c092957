#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int single_of(vector<int> nums) { return reference::Solution().singleNumber(nums); }

TEST(SingleNumber, GivesTheKnownValues) {
    EXPECT_EQ(single_of({0}), 0);
    EXPECT_EQ(single_of({8, 15, 6, 8, 15}), 6);
    EXPECT_EQ(single_of({9, 0, -9, 0, 9}), -9);
}

TEST(SingleNumber, AgreesWithCounting) {
    mt19937 random(136);
    vector<int> values(101);
    iota(values.begin(), values.end(), -50);
    for (int round = 0; round < 300; ++round) {
        ranges::shuffle(values, random);
        vector<int> nums(1 + (2 * (round % 15)));
        for (int i = 0; i < ssize(nums); ++i) {
            nums[i] = values[i / 2];
        }
        ranges::shuffle(nums, random);
        ASSERT_EQ(ranges::count(nums, single_of(nums)), 1);
    }
}

}  // namespace
