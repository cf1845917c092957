#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int robbed(vector<int> nums) { return reference::Solution().rob(nums); }

int best_subset(const vector<int>& nums) {
    const int count = ssize(nums);
    int best = 0;
    for (int chosen = 0; chosen < (1 << count); ++chosen) {
        if ((chosen & (chosen >> 1)) != 0) { continue; }
        int total = 0;
        for (int i = 0; i < count; ++i) { total += ((chosen >> i) & 1) * nums[i]; }
        best = max(best, total);
    }
    return best;
}

TEST(HouseRobber, GivesTheKnownValues) {
EXPECT_EQ(robbed({8, 3, 2, 9, 4}), 17);
EXPECT_EQ(robbed({6, 10, 7}), 13);
EXPECT_EQ(robbed({5}), 5);
}

TEST(HouseRobber, AgreesWithTryingEverySubset) {
mt19937 random(198);
for (int round = 0; round < 300; ++round) {
    vector<int> nums(1 + (random() % 10));
    ranges::generate(nums, [&] { return random() % 20; });
    ASSERT_EQ(robbed(nums), best_subset(nums));
}
}

}  // namespace
