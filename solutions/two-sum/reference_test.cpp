#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Solver>
vector<int> pair_for(vector<int> nums, int target) {
    return Solver().twoSum(nums, target);
}

TEST(TwoSum, GivesTheKnownPairs) {
    EXPECT_EQ(pair_for<reference::Solution>({10, 14, -5, 8, 25}, 20), (vector{2, 4}));
    EXPECT_EQ(pair_for<reference::Solution>({6, 1, 6, 9}, 12), (vector{0, 2}));
}

TEST(TwoSum, AgreesWithTryingEveryPair) {
    mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        // Each pair of distinct powers of two has a sum of its own, even after a common shift.
        const int shift = uniform_int_distribution(-500, 500)(random);
        vector<int> nums(2 + (random() % 10));
        for (int i = 0; i < ssize(nums); ++i) {
            nums[i] = (1 << i) + shift;
        }
        ranges::shuffle(nums, random);
        const int target = nums[0] + nums[1];
        ranges::shuffle(nums, random);
        ASSERT_EQ(pair_for<reference::Solution>(nums, target),
                  pair_for<brute::Solution>(nums, target));
    }
}

}  // namespace
