#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(NQueens, FindsTheKnownCounts) {
    const vector<size_t> counts{1, 0, 0, 2, 10, 4, 40, 92, 352};
    for (int n = 1; n <= 9; ++n) {
        EXPECT_EQ(reference::Solution().solveNQueens(n).size(), counts[n - 1]) << "n = " << n;
    }
}

TEST(NQueens, AgreesWithFilteredPermutations) {
    for (int n = 1; n <= 9; ++n) {
        EXPECT_EQ(reference::Solution().solveNQueens(n), brute::Solution().solveNQueens(n));
    }
}

}  // namespace
