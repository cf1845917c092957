#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> window_maxima(vector<int> nums, int k) {
    return reference::Solution().maxSlidingWindow(nums, k);
}

TEST(SlidingWindowMaximum, GivesTheKnownValues) {
    EXPECT_EQ(window_maxima({8, 2, 5, -1, 0, 9}, 3), (vector{8, 5, 5, 9}));
    EXPECT_EQ(window_maxima({-7, -4, -4}, 3), (vector{-4}));
    EXPECT_EQ(window_maxima({5, 5, 1}, 1), (vector{5, 5, 1}));
}

TEST(SlidingWindowMaximum, AgreesWithAScanOfEachWindow) {
    mt19937 random(239);
    for (int round = 0; round < 200; ++round) {
        vector<int> nums(1 + (random() % 14));
        ranges::generate(nums, [&] { return uniform_int_distribution(-4, 4)(random); });
        for (int k = 1; k <= ssize(nums); ++k) {
            vector<int> expected;
            for (auto start = nums.begin(); nums.end() - start >= k; ++start) {
                expected.push_back(*max_element(start, start + k));
            }
            ASSERT_EQ(window_maxima(nums, k), expected);
        }
    }
}

}  // namespace
