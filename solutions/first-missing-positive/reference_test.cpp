#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int first_missing(vector<int> nums) { return reference::Solution().firstMissingPositive(nums); }

TEST(FirstMissingPositive, GivesTheKnownValues) {
    EXPECT_EQ(first_missing({6, 2, -4, 1, 2, 4}), 3);
    EXPECT_EQ(first_missing({2, 4, 1, 3}), 5);
    EXPECT_EQ(first_missing({51, 0, 50}), 1);
    EXPECT_EQ(first_missing({INT_MIN, 1, INT_MAX, 1}), 2);
}

TEST(FirstMissingPositive, AgreesWithASearchForEachNumber) {
    mt19937 random(41);
    for (int round = 0; round < 2000; ++round) {
        const int length = uniform_int_distribution(1, 10)(random);
        vector<int> nums(length);
        ranges::generate(nums, [&] { return uniform_int_distribution(-1, length + 1)(random); });
        int wanted = 1;
        while (ranges::find(nums, wanted) != nums.end()) {
            ++wanted;
        }
        ASSERT_EQ(first_missing(nums), wanted);
    }
}

}  // namespace
