#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int counted(vector<int> nums, int k) { return reference::Solution().subarraySum(nums, k); }

TEST(SubarraySumEqualsK, GivesTheKnownValues) {
    EXPECT_EQ(counted({4, 2, -3, 7, -1}, 6), 3);
    EXPECT_EQ(counted({2, 9, 3}, 5), 0);
    EXPECT_EQ(counted({7}, 0), 0);
    EXPECT_EQ(counted(vector(20'000, 0), 0), 200'010'000);
}

TEST(SubarraySumEqualsK, AgreesWithAddingUpEachSubarray) {
    mt19937 random(560);
    const auto small = [&] { return uniform_int_distribution(-3, 3)(random); };
    for (int round = 0; round < 500; ++round) {
        vector<int> nums(1 + (random() % 14));
        ranges::generate(nums, small);
        const int k = small();
        int count = 0;
        for (int start = 0; start < ssize(nums); ++start) {
            for (int stop = start + 1; stop <= ssize(nums); ++stop) {
                if (accumulate(nums.begin() + start, nums.begin() + stop, 0) == k) {
                    ++count;
                }
            }
        }
        ASSERT_EQ(counted(nums, k), count);
    }
}

}  // namespace
