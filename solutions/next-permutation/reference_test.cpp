#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> following(vector<int> nums) {
    reference::Solution().nextPermutation(nums);
    return nums;
}

TEST(NextPermutation, GivesTheKnownValues) {
    EXPECT_EQ(following({4, 9, 6}), (vector{6, 4, 9}));
    EXPECT_EQ(following({2, 10, 2}), (vector{10, 2, 2}));
    EXPECT_EQ(following({8, 5, 5, 0}), (vector{0, 5, 5, 8}));
    EXPECT_EQ(following({7}), (vector{7}));
}

TEST(NextPermutation, AgreesWithTheLibraryUpToTheLastPermutation) {
    mt19937 random(31);
    for (int round = 0; round < 100; ++round) {
        vector<int> nums(1 + (random() % 6));
        ranges::generate(nums, [&] { return uniform_int_distribution(0, 4)(random); });
        for (bool has_next = true; has_next;) {
            const vector<int> result = following(nums);
            has_next = ranges::next_permutation(nums).found;
            ASSERT_EQ(result, nums);
        }
    }
}

}  // namespace
