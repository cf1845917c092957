#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> products_of(vector<int> nums) { return reference::Solution().productExceptSelf(nums); }

TEST(ProductOfArrayExceptSelf, GivesTheKnownProducts) {
    EXPECT_EQ(products_of({5, -2, 3, 7}), (vector{-42, 105, -70, -30}));
    EXPECT_EQ(products_of({6, 0, -4}), (vector{0, -24, 0}));
    EXPECT_EQ(products_of({0, 9, 0}), (vector{0, 0, 0}));
}

TEST(ProductOfArrayExceptSelf, AgreesWithMultiplyingTheOthers) {
    mt19937 random(238);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(2 + (random() % 8));
        ranges::generate(nums, [&] { return uniform_int_distribution(-5, 5)(random); });
        vector<int> expected(nums.size(), 1);
        for (int i = 0; i < ssize(nums); ++i) {
            for (int j = 0; j < ssize(nums); ++j) {
                expected[i] *= j == i ? 1 : nums[j];
            }
        }
        ASSERT_EQ(products_of(nums), expected);
    }
}

}  // namespace
