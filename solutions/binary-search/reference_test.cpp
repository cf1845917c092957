#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int index_of(vector<int> nums, int target) { return reference::Solution().search(nums, target); }

TEST(BinarySearch, GivesTheKnownIndices) {
    EXPECT_EQ(index_of({-8, -2, 6, 15, 21, 40, 57}, 40), 5);
    EXPECT_EQ(index_of({4, 10, 17, 33}, 11), -1);
    EXPECT_EQ(index_of({7}, 7), 0);
}

TEST(BinarySearch, AgreesWithAScanOnEveryTarget) {
    mt19937 random(704);
    for (int length = 1; length <= 40; ++length) {
        vector<int> nums(length);
        int value = -20;
        ranges::generate(nums, [&] { return value += uniform_int_distribution(1, 3)(random); });
        for (int target = -20; target <= value + 1; ++target) {
            const auto found = ranges::find(nums, target);
            ASSERT_EQ(index_of(nums, target), found == nums.end() ? -1 : found - nums.begin());
        }
    }
}

}  // namespace
