#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(CombinationSum, RepeatsCandidatesButNotCombinations) {
    vector<int> candidates{7, 3, 4};
    EXPECT_EQ(reference::Solution().combinationSum(candidates, 10),
              (vector<vector<int>>{{3, 3, 4}, {3, 7}}));
    EXPECT_TRUE(reference::Solution().combinationSum(candidates, 5).empty());
}

TEST(CombinationSum, AgreesWithATableOfSums) {
    tromino::Random random(5);
    for (int round = 0; round < 200; ++round) {
        const int length = random.between(1, 6);
        vector<int> candidates = random.distinct(length, 2, 15);
        const int target = random.between(1, 25);
        auto expected = brute::Solution().combinationSum(candidates, target);
        ranges::for_each(expected, ranges::sort);
        ranges::sort(expected);
        EXPECT_EQ(reference::Solution().combinationSum(candidates, target), expected);
    }
}

}  // namespace
