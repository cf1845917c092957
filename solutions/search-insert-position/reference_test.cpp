#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int place_of(vector<int> nums, int target) {
    return reference::Solution().searchInsert(nums, target);
}

TEST(SearchInsertPosition, GivesTheKnownPlaces) {
    EXPECT_EQ(place_of({-7, 2, 9, 16, 30}, 9), 2);
    EXPECT_EQ(place_of({-7, 2, 9, 16, 30}, 12), 3);
    EXPECT_EQ(place_of({4}, 3), 0);
    EXPECT_EQ(place_of({4}, 5), 1);
}

TEST(SearchInsertPosition, AgreesWithACountOfSmallerValues) {
    mt19937 random(35);
    for (int length = 1; length <= 40; ++length) {
        vector<int> nums(length);
        int value = -20;
        ranges::generate(nums, [&] { return value += uniform_int_distribution(1, 3)(random); });
        for (int target = -20; target <= value + 1; ++target) {
            ASSERT_EQ(place_of(nums, target),
                      ranges::count_if(nums, [&](int each) { return each < target; }));
        }
    }
}

}  // namespace
