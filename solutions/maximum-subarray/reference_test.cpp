#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int largest(vector<int> nums) { return reference::Solution().maxSubArray(nums); }

int best_subarray(const vector<int>& nums) {
    int best = INT_MIN;
    for (auto first = nums.begin(); first != nums.end(); ++first) {
        for (auto last = first; last != nums.end(); ++last) { best = max(best, accumulate(first, last + 1, 0)); }
    }
    return best;
}

TEST(MaximumSubarray, GivesTheKnownValues) {
EXPECT_EQ(largest({3, -5, 6, -2, 7, -9, 4}), 11);
EXPECT_EQ(largest({-8, -3, -6}), -3);
EXPECT_EQ(largest(vector<int>(100'000, 10'000)), 1'000'000'000);
}

TEST(MaximumSubarray, AgreesWithTryingEverySubarray) {
mt19937 random(53);
for (int round = 0; round < 300; ++round) {
    vector<int> nums(1 + (random() % 14));
    ranges::generate(nums, [&] { return static_cast<int>(random() % 19) - 10; });
    ASSERT_EQ(largest(nums), best_subarray(nums));
}
}

}  // namespace
