#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<vector<int>> combinations_by_masks(const vector<int>& candidates, int target) {
    set<vector<int>> found;
    for (int mask = 0; mask < 1 << candidates.size(); ++mask) {
        vector<int> terms;
        for (int i = 0; i < ssize(candidates); ++i) {
            if (((mask >> i) & 1) != 0) {
                terms.push_back(candidates[i]);
            }
        }
        if (accumulate(terms.begin(), terms.end(), 0) == target) {
            ranges::sort(terms);
            found.insert(terms);
        }
    }
    return {found.begin(), found.end()};
}

TEST(CombinationSumII, GivesTheKnownValues) {
    vector<int> candidates{6, 3, 9, 3, 6, 4};
    EXPECT_EQ(reference::Solution().combinationSum2(candidates, 12),
              (vector<vector<int>>{{3, 3, 6}, {3, 9}, {6, 6}}));
    EXPECT_TRUE(reference::Solution().combinationSum2(candidates, 8).empty());
}

TEST(CombinationSumII, BuildsNoRepeatsFromEqualItems) {
    vector<int> ones(100, 1);
    EXPECT_EQ(reference::Solution().combinationSum2(ones, 30),
              (vector<vector<int>>{vector<int>(30, 1)}));
}

TEST(CombinationSumII, AgreesWithASetOfAllChoices) {
    tromino::Random random(40);
    for (int round = 0; round < 150; ++round) {
        const int length = random.between(1, 8);
        vector<int> candidates = random.ints(length, 1, 6);
        const int target = random.between(1, 15);
        const auto expected = combinations_by_masks(candidates, target);
        ASSERT_EQ(reference::Solution().combinationSum2(candidates, target), expected);
    }
}

}  // namespace
