#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool reaches(vector<int> nums) { return reference::Solution().canJump(nums); }

bool some_jumps_reach(const vector<int>& nums, int at) {
    for (int next = at + 1; next <= at + nums[at] && next < ssize(nums); ++next) {
        if (some_jumps_reach(nums, next)) { return true; }
    }
    return at == ssize(nums) - 1;
}

TEST(JumpGame, GivesTheKnownValues) {
EXPECT_TRUE(reaches({2, 4, 0, 0, 1, 0}));
EXPECT_FALSE(reaches({1, 2, 0, 0, 6, 1}));
EXPECT_TRUE(reaches({0}));
}

TEST(JumpGame, AgreesWithTryingEveryJump) {
mt19937 random(55);
for (int round = 0; round < 300; ++round) {
    vector<int> nums(1 + (random() % 12));
    ranges::generate(nums, [&] { return random() % 4; });
    ASSERT_EQ(reaches(nums), some_jumps_reach(nums, 0));
}
}

}  // namespace
