#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Triples = vector<vector<int>>;

// The reference finds the triples in sorted order, so its results compare directly.
Triples triples_of(vector<int> nums) { return reference::Solution().threeSum(nums); }

Triples by_trying_all(vector<int> nums) {
    ranges::sort(nums);
    set<vector<int>> triples;
    for (int i = 0; i < ssize(nums); ++i) {
        for (int j = i + 1; j < ssize(nums); ++j) {
            for (int k = j + 1; k < ssize(nums); ++k) {
                if (nums[i] + nums[j] + nums[k] == 0) {
                    triples.insert({nums[i], nums[j], nums[k]});
                }
            }
        }
    }
    return {triples.begin(), triples.end()};
}

TEST(ThreeSum, GivesTheKnownTriples) {
    EXPECT_EQ(triples_of({5, -8, 3, 4, -8, 4, -7}), (Triples{{-8, 3, 5}, {-8, 4, 4}, {-7, 3, 4}}));
    EXPECT_EQ(triples_of({0, 0, 0, 0, 0}), (Triples{{0, 0, 0}}));
    EXPECT_TRUE(triples_of({6, -3, 0, 9}).empty());
}

TEST(ThreeSum, AgreesWithTryingEveryTriple) {
    mt19937 random(15);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(3 + (random() % 10));
        ranges::generate(nums, [&] { return uniform_int_distribution(-5, 5)(random); });
        ASSERT_EQ(triples_of(nums), by_trying_all(nums));
    }
}

}  // namespace
