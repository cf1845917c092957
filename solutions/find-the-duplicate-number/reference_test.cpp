#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int repeated_in(vector<int> nums) { return reference::Solution().findDuplicate(nums); }

TEST(FindTheDuplicateNumber, GivesTheKnownValues) {
    EXPECT_EQ(repeated_in({5, 2, 4, 1, 4, 3}), 4);
    EXPECT_EQ(repeated_in({2, 6, 2, 2, 5, 2, 1}), 2);
    EXPECT_EQ(repeated_in({1, 1}), 1);
}

TEST(FindTheDuplicateNumber, AgreesWithSortingAndLeavesTheArrayAlone) {
    mt19937 random(287);
    for (int round = 0; round < 500; ++round) {
        vector<int> nums(1 + (random() % 20));
        iota(nums.begin(), nums.end(), 1);
        const int repeated = nums[random() % nums.size()];
        nums.push_back(repeated);
        for (int more = round % 4; more > 0; --more) {
            nums[random() % nums.size()] = repeated;
        }
        ranges::shuffle(nums, random);
        vector<int> copy = nums;
        const int found = reference::Solution().findDuplicate(copy);
        ASSERT_EQ(copy, nums);
        ranges::sort(copy);
        ASSERT_EQ(found, *ranges::adjacent_find(copy));
    }
}

}  // namespace
