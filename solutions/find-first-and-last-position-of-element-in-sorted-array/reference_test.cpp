#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> range_of(vector<int> nums, int target) {
    return reference::Solution().searchRange(nums, target);
}

TEST(FindFirstAndLastPosition, GivesTheKnownRanges) {
    EXPECT_EQ(range_of({-3, 4, 4, 4, 11, 11, 20}, 4), (vector{1, 3}));
    EXPECT_EQ(range_of({2, 2, 9, 15}, 9), (vector{2, 2}));
    EXPECT_EQ(range_of({2, 2, 9, 15}, 7), (vector{-1, -1}));
    EXPECT_EQ(range_of({}, 0), (vector{-1, -1}));
    EXPECT_EQ(range_of({1'000'000'000, 1'000'000'000}, 1'000'000'000), (vector{0, 1}));
}

TEST(FindFirstAndLastPosition, AgreesWithAScan) {
    mt19937 random(34);
    for (int round = 0; round < 500; ++round) {
        vector<int> nums(random() % 25);
        ranges::generate(nums, [&] { return uniform_int_distribution(-4, 4)(random); });
        ranges::sort(nums);
        const int target = uniform_int_distribution(-5, 5)(random);
        int first = -1;
        int last = -1;
        for (int index = 0; index < ssize(nums); ++index) {
            if (nums[index] == target) {
                first = first < 0 ? index : first;
                last = index;
            }
        }
        ASSERT_EQ(range_of(nums, target), (vector{first, last}));
    }
}

}  // namespace
