#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> with_zeros_moved(vector<int> nums) {
    reference::Solution().moveZeroes(nums);
    return nums;
}

TEST(MoveZeroes, GivesTheKnownValues) {
    EXPECT_EQ(with_zeros_moved({7, 0, 0, -2, 5, 0, 7}), (vector{7, -2, 5, 7, 0, 0, 0}));
    EXPECT_EQ(with_zeros_moved({9, 4}), (vector{9, 4}));
    EXPECT_EQ(with_zeros_moved({0, 0}), (vector{0, 0}));
}

TEST(MoveZeroes, AgreesWithErasingTheZerosAndPadding) {
    mt19937 random(283);
    for (int round = 0; round < 500; ++round) {
        vector<int> nums(1 + (random() % 14));
        ranges::generate(nums, [&] { return uniform_int_distribution(-2, 2)(random); });
        vector<int> expected = nums;
        erase(expected, 0);
        expected.resize(nums.size());
        ASSERT_EQ(with_zeros_moved(nums), expected);
    }
}

}  // namespace
