#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int longest(vector<int> nums) { return reference::Solution().lengthOfLIS(nums); }

int every_subsequence(const vector<int>& nums, size_t from, int last) {
    int best = 0;
    for (size_t i = from; i < nums.size(); ++i) {
        if (nums[i] > last) {
            best = max(best, 1 + every_subsequence(nums, i + 1, nums[i]));
        }
    }
    return best;
}

TEST(LongestIncreasingSubsequence, GivesTheKnownValues) {
    EXPECT_EQ(longest({6, -2, 9, 1, 4, 3, 8}), 4);
    EXPECT_EQ(longest({5, 5, 6, 6, 2}), 2);
    EXPECT_EQ(longest({3, 2, 1}), 1);
}

TEST(LongestIncreasingSubsequence, AgreesWithTryingEverySubsequence) {
    mt19937 random(300);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(1 + (random() % 14));
        ranges::generate(nums, [&] { return static_cast<int>(random() % 11) - 5; });
        ASSERT_EQ(longest(nums), every_subsequence(nums, 0, INT_MIN));
    }
}

}  // namespace
