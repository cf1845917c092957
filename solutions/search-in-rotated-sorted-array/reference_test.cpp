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
int index_of(vector<int> nums, int target) {
    return Solver().search(nums, target);
}

TEST(SearchInRotatedSortedArray, GivesTheKnownIndices) {
    EXPECT_EQ(index_of<reference::Solution>({18, 25, 40, -6, 3, 11}, 3), 4);
    EXPECT_EQ(index_of<reference::Solution>({30, -2, 9, 14}, 20), -1);
    EXPECT_EQ(index_of<reference::Solution>({8, 5}, 5), 1);
}

TEST(SearchInRotatedSortedArray, AgreesWithAScanOnEveryRotation) {
    mt19937 random(33);
    for (int length = 1; length <= 12; ++length) {
        vector<int> nums(length);
        int value = -10;
        ranges::generate(nums, [&] { return value += uniform_int_distribution(1, 3)(random); });
        for (int turn = 0; turn < length; ++turn) {
            ranges::rotate(nums, nums.begin() + 1);
            for (int target = -10; target <= value + 1; ++target) {
                ASSERT_EQ(index_of<reference::Solution>(nums, target),
                          index_of<brute::Solution>(nums, target));
            }
        }
    }
}

}  // namespace
