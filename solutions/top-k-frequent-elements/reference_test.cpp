#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> sorted_top(vector<int> nums, int k) {
    vector<int> top = reference::Solution().topKFrequent(nums, k);
    ranges::sort(top);
    return top;
}

TEST(TopKFrequentElements, GivesTheKnownValues) {
    EXPECT_EQ(sorted_top({9, -4, 7, -4, 9, -4, 20}, 2), (vector{-4, 9}));
    EXPECT_EQ(sorted_top({5, 8, 0, 8, 5}, 2), (vector{5, 8}));
    EXPECT_EQ(sorted_top({6, 6, 6}, 1), (vector{6}));
}

TEST(TopKFrequentElements, AgreesWithAThresholdOnCounts) {
    mt19937 random(347);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(1 + (random() % 20));
        ranges::generate(nums, [&] { return uniform_int_distribution(-4, 4)(random); });
        const auto threshold = ranges::count(nums, nums.front());
        vector<int> frequent;
        for (int value = -4; value <= 4; ++value) {
            if (ranges::count(nums, value) >= threshold) {
                frequent.push_back(value);
            }
        }
        ASSERT_EQ(sorted_top(nums, ssize(frequent)), frequent);
    }
}

}  // namespace
