#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<vector<int>> subsets_by_masks(const vector<int>& nums) {
    set<vector<int>> found;
    for (int mask = 0; mask < 1 << nums.size(); ++mask) {
        vector<int> subset;
        for (int i = 0; i < ssize(nums); ++i) {
            if (((mask >> i) & 1) != 0) {
                subset.push_back(nums[i]);
            }
        }
        ranges::sort(subset);
        found.insert(subset);
    }
    return {found.begin(), found.end()};
}

TEST(SubsetsII, GivesTheKnownValues) {
    vector<int> apart{7, -1, 7};
    EXPECT_EQ(reference::Solution().subsetsWithDup(apart),
              (vector<vector<int>>{{}, {-1}, {-1, 7}, {-1, 7, 7}, {7}, {7, 7}}));
    vector<int> equal(10, 3);
    EXPECT_EQ(ssize(reference::Solution().subsetsWithDup(equal)), 11);
}

TEST(SubsetsII, AgreesWithASetOfAllChoices) {
    tromino::Random random(90);
    for (int round = 0; round < 100; ++round) {
        const int length = random.between(1, 7);
        vector<int> nums = random.ints(length, -2, 2);
        const auto expected = subsets_by_masks(nums);
        ASSERT_EQ(reference::Solution().subsetsWithDup(nums), expected);
    }
}

}  // namespace
