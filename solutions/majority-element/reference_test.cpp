#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int majority(vector<int> nums) { return reference::Solution().majorityElement(nums); }

TEST(MajorityElement, GivesTheKnownValues) {
    EXPECT_EQ(majority({8, -6, -6, 5, -6}), -6);
    EXPECT_EQ(majority({4, 4, 9, 4, 4, 0}), 4);
    EXPECT_EQ(majority({0, 0, 7}), 0);
    EXPECT_EQ(majority({3}), 3);
}

TEST(MajorityElement, AgreesWithCountingEachValue) {
    mt19937 random(169);
    for (int round = 0; round < 2000; ++round) {
        vector<int> nums(1 + (random() % 12));
        ranges::generate(nums, [&] { return uniform_int_distribution(-1, 1)(random); });
        for (const int value : {-1, 0, 1}) {
            if (2 * ranges::count(nums, value) > ssize(nums)) {
                ASSERT_EQ(majority(nums), value);
            }
        }
    }
}

}  // namespace
