#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

long long inversions(vector<int> nums) { return reference::Solution().countInversions(nums); }

long long by_every_pair(const vector<int>& nums) {
    long long found = 0;
    for (size_t j = 0; j < nums.size(); ++j) {
        for (size_t i = 0; i < j; ++i) {
            found += nums[i] > nums[j] ? 1 : 0;
        }
    }
    return found;
}

TEST(CountInversions, GivesTheKnownValues) {
    EXPECT_EQ(inversions({4, 7, 1, 9, 3}), 5);
    EXPECT_EQ(inversions({6, 6, -2}), 2);
    EXPECT_EQ(inversions({0}), 0);
}

TEST(CountInversions, CountsPastThirtyTwoBits) {
    vector<int> falling(100'000);
    iota(falling.rbegin(), falling.rend(), 0);
    EXPECT_EQ(inversions(falling), 4'999'950'000);
}

TEST(CountInversions, AgreesWithTryingEveryPair) {
    tromino::Random random(6);
    for (int round = 0; round < 1000; ++round) {
        const int length = random.between(1, 20);
        const vector<int> nums = random.ints(length, -1, round % 30);
        ASSERT_EQ(inversions(nums), by_every_pair(nums)) << testing::PrintToString(nums);
    }
}

}  // namespace
