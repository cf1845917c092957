#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool has_repeat(vector<int> nums) { return reference::Solution().containsDuplicate(nums); }

TEST(ContainsDuplicate, GivesTheKnownAnswers) {
    EXPECT_TRUE(has_repeat({8, -3, 15, 6, -3}));
    EXPECT_FALSE(has_repeat({7, 0, -7, 12}));
    EXPECT_FALSE(has_repeat({0}));
}

TEST(ContainsDuplicate, AgreesWithCountingEachValue) {
    mt19937 random(217);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(1 + (random() % 10));
        ranges::generate(nums, [&] { return uniform_int_distribution(-10, 10)(random); });
        const auto repeats = [&](int value) { return ranges::count(nums, value) > 1; };
        ASSERT_EQ(has_repeat(nums), ranges::any_of(nums, repeats));
    }
}

}  // namespace
