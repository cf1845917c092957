#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool splits(vector<int> nums) { return reference::Solution().canPartition(nums); }

bool some_signs_cancel(const vector<int>& nums, int at, int gap) {
    if (at == ssize(nums)) {
        return gap == 0;
    }
    return some_signs_cancel(nums, at + 1, gap + nums[at]) ||
           some_signs_cancel(nums, at + 1, gap - nums[at]);
}

TEST(PartitionEqualSubsetSum, GivesTheKnownValues) {
    EXPECT_TRUE(splits({8, 3, 12, 6, 5}));
    EXPECT_TRUE(splits(vector(200, 100)));
    EXPECT_FALSE(splits({7, 4, 9}));
    EXPECT_FALSE(splits({3, 4}));
    EXPECT_FALSE(splits({100}));
}

TEST(PartitionEqualSubsetSum, AgreesWithEveryChoiceOfSigns) {
    mt19937 random(416);
    for (int round = 0; round < 400; ++round) {
        vector<int> nums(1 + (random() % 9));
        ranges::generate(nums, [&] { return uniform_int_distribution(1, 20)(random); });
        ASSERT_EQ(splits(nums), some_signs_cancel(nums, 0, 0));
    }
}

}  // namespace
