#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(Subsets, GivesTheKnownValues) {
    vector<int> one{6};
    EXPECT_EQ(reference::Solution().subsets(one), (vector<vector<int>>{{}, {6}}));
    vector<int> two{8, -3};
    EXPECT_EQ(reference::Solution().subsets(two), (vector<vector<int>>{{}, {8}, {8, -3}, {-3}}));
}

TEST(Subsets, AgreesWithBitMasks) {
    tromino::Random random(78);
    for (int length = 1; length <= 10; ++length) {
        vector<int> nums = random.distinct(length, -10, 10);
        vector<vector<int>> expected(1U << length);
        for (int mask = 0; mask < ssize(expected); ++mask) {
            for (int i = 0; i < length; ++i) {
                if (((mask >> i) & 1) != 0) {
                    expected[mask].push_back(nums[i]);
                }
            }
        }
        auto found = reference::Solution().subsets(nums);
        ranges::sort(found);
        ranges::sort(expected);
        ASSERT_EQ(found, expected);
    }
}

}  // namespace
