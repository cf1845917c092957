#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int jumps(vector<int> nums) { return reference::Solution().jump(nums); }

// At least the length of the array if the last index is out of reach.
int fewest_from(const vector<int>& nums, int at) {
    int fewest = at == ssize(nums) - 1 ? 0 : ssize(nums);
    for (int next = at + 1; next <= at + nums[at] && next < ssize(nums); ++next) {
        fewest = min(fewest, 1 + fewest_from(nums, next));
    }
    return fewest;
}

TEST(JumpGameII, GivesTheKnownValues) {
    EXPECT_EQ(jumps({3, 1, 5, 1, 0, 2, 1, 6}), 2);
    EXPECT_EQ(jumps({1, 2, 0, 9, 0}), 3);
    EXPECT_EQ(jumps({4}), 0);
}

TEST(JumpGameII, AgreesWithTryingEveryJump) {
    mt19937 random(45);
    for (int round = 0; round < 400; ++round) {
        vector<int> nums(1 + (random() % 12));
        ranges::generate(nums, [&] { return random() % 5; });
        const int fewest = fewest_from(nums, 0);
        if (fewest < ssize(nums)) {
            ASSERT_EQ(jumps(nums), fewest);
        }
    }
}

}  // namespace
