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
        const bool both_ends = count > 1 && (chosen & 1) != 0 && (chosen >> (count - 1)) != 0;
        if (both_ends || (chosen & (chosen >> 1)) != 0) { continue; }
        int total = 0;
        for (int i = 0; i < count; ++i) { total += ((chosen >> i) & 1) * nums[i]; }
        best = max(best, total);
    }
    return best;
}

TEST(HouseRobberII, GivesTheKnownValues) {
EXPECT_EQ(robbed({7, 2, 5, 1, 8}), 13);
EXPECT_EQ(robbed({5, 9, 1, 4}), 13);
EXPECT_EQ(robbed({12}), 12);
}

TEST(HouseRobberII, AgreesWithTryingEverySubset) {
mt19937 random(213);
for (int round = 0; round < 300; ++round) {
    vector<int> nums(1 + (random() % 10));
    ranges::generate(nums, [&] { return random() % 20; });
    ASSERT_EQ(robbed(nums), best_subset(nums));
}
}

}  // namespace
