#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int kth_largest(vector<int> nums, int k) { return reference::Solution().findKthLargest(nums, k); }

TEST(KthLargestElementInAnArray, GivesTheKnownValues) {
    EXPECT_EQ(kth_largest({12, -3, 40, 7, 25}, 2), 25);
    EXPECT_EQ(kth_largest({8, -1, 9, 8, 0, 9}, 3), 8);
    EXPECT_EQ(kth_largest({-4}, 1), -4);
    EXPECT_EQ(kth_largest(vector(100000, 7), 50000), 7);
}

TEST(KthLargestElementInAnArray, AgreesWithSortingInEveryPlace) {
    mt19937 random(215);
    for (int round = 0; round < 100; ++round) {
        vector<int> nums(1 + (random() % 16));
        ranges::generate(nums, [&] { return uniform_int_distribution(-6, 6)(random); });
        vector<int> falling = nums;
        ranges::sort(falling, greater{});
        for (int k = 1; k <= ssize(nums); ++k) {
            ASSERT_EQ(kth_largest(nums, k), falling[k - 1]);
        }
    }
}

}  // namespace
