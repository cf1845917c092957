#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Rows = vector<vector<int>>;

TEST(PascalsTriangle, GivesTheKnownRows) {
    EXPECT_EQ(reference::Solution().generate(1), Rows(1, vector{1}));
    EXPECT_EQ(reference::Solution().generate(4), (Rows{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}}));
    const Rows rows = reference::Solution().generate(30);
    EXPECT_EQ(ranges::max(rows.back()), 77'558'760);
    EXPECT_EQ(accumulate(rows.back().begin(), rows.back().end(), 0), 1 << 29);
}

TEST(PascalsTriangle, AgreesWithCountingSubsetsBySize) {
    Rows expected;
    for (int r = 0; r < 16; ++r) {
        vector<int>& with_size = expected.emplace_back(r + 1);
        for (unsigned subset = 0; subset < 1U << r; ++subset) {
            ++with_size[popcount(subset)];
        }
        ASSERT_EQ(reference::Solution().generate(r + 1), expected);
    }
}

}  // namespace
