#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int largest(vector<int> nums) { return reference::Solution().maxProduct(nums); }

int best_subarray(const vector<int>& nums) {
    int best = INT_MIN;
    for (size_t start = 0; start < nums.size(); ++start) {
        int product = 1;
        for (size_t end = start; end < nums.size(); ++end) {
            product *= nums[end];
            best = max(best, product);
        }
    }
    return best;
}

TEST(MaximumProductSubarray, GivesTheKnownValues) {
    EXPECT_EQ(largest({-3, 2, -4, 0, 9}), 24);
    EXPECT_EQ(largest({-7}), -7);
    EXPECT_EQ(largest(vector<int>(31, -2)), 1 << 30);
}

TEST(MaximumProductSubarray, AgreesWithTryingEverySubarray) {
    mt19937 random(152);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(1 + (random() % 12));
        ranges::generate(nums, [&] { return static_cast<int>(random() % 9) - 4; });
        ASSERT_EQ(largest(nums), best_subarray(nums));
    }
}

}  // namespace
