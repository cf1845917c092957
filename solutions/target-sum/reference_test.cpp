#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int ways_to_sign(vector<int> nums, int target) {
    return reference::Solution().findTargetSumWays(nums, target);
}

TEST(TargetSum, GivesTheKnownValues) {
    EXPECT_EQ(ways_to_sign({3, 1, 4, 2}, -4), 2);
    EXPECT_EQ(ways_to_sign({5, 0, 5}, 0), 4);
    EXPECT_EQ(ways_to_sign({6, 2}, 5), 0);
    EXPECT_EQ(ways_to_sign({6, 2}, -1000), 0);
    EXPECT_EQ(ways_to_sign(vector<int>(20, 0), 0), 1 << 20);
    EXPECT_EQ(ways_to_sign(vector<int>(20, 1), 0), 184756);
}

TEST(TargetSum, AgreesWithEveryChoiceOfSigns) {
    tromino::Random random(494);
    for (int round = 0; round < 300; ++round) {
        const int length = random.between(1, 8);
        const vector<int> nums = random.ints(length, 0, 4);
        const int target = random.between(-10, 10);
        int expected = 0;
        for (int signs = 0; signs < 1 << length; ++signs) {
            int sum = 0;
            for (int i = 0; i < length; ++i) {
                sum += ((signs >> i) & 1) != 0 ? nums[i] : -nums[i];
            }
            expected += sum == target ? 1 : 0;
        }
        ASSERT_EQ(ways_to_sign(nums, target), expected);
    }
}

}  // namespace
