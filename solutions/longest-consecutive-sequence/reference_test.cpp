#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int longest_run(vector<int> nums) { return reference::Solution().longestConsecutive(nums); }

TEST(LongestConsecutiveSequence, GivesTheKnownLengths) {
    EXPECT_EQ(longest_run({13, -1, 40, 12, 0, -2, 1}), 4);
    EXPECT_EQ(longest_run({7, 6, 9, 6, 5}), 3);
    EXPECT_EQ(longest_run({}), 0);
}

TEST(LongestConsecutiveSequence, AgreesWithScanningTheRange) {
    mt19937 random(128);
    for (int round = 0; round < 300; ++round) {
        vector<int> nums(random() % 20);
        ranges::generate(nums, [&] { return uniform_int_distribution(-8, 8)(random); });
        int longest = 0;
        int length = 0;
        for (int value = -8; value <= 8; ++value) {
            length = ranges::count(nums, value) > 0 ? length + 1 : 0;
            longest = max(longest, length);
        }
        ASSERT_EQ(longest_run(nums), longest);
    }
}

}  // namespace
