#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(NQueensCount, FindsTheKnownCounts) {
    const vector<int> counts{1, 0, 0, 2, 10, 4, 40, 92, 352};
    for (int n = 1; n <= 9; ++n) {
        EXPECT_EQ(reference::Solution().totalNQueens(n), counts[n - 1]) << "n = " << n;
    }
}

TEST(NQueensCount, AgreesWithFilteredPermutations) {
    for (int n = 1; n <= 8; ++n) {
        EXPECT_EQ(reference::Solution().totalNQueens(n), brute::Solution().totalNQueens(n));
    }
}

}  // namespace
