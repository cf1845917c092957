#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Rows = vector<vector<int>>;

// Both solutions list the cells row by row, so their results compare directly.
template <class Solver>
Rows draining(Rows heights) {
    return Solver().pacificAtlantic(heights);
}

TEST(PacificAtlanticWaterFlow, GivesTheKnownCells) {
    EXPECT_EQ(draining<reference::Solution>({{9, 0, 4}}), (Rows{{0, 0}, {0, 1}, {0, 2}}));
    EXPECT_EQ(draining<reference::Solution>({{2, 3, 8}, {4, 1, 6}, {7, 7, 5}}),
              (Rows{{0, 2}, {2, 0}, {2, 1}}));
}

TEST(PacificAtlanticWaterFlow, AgreesWithPouringOnEachCell) {
    mt19937 random(417);
    for (int round = 0; round < 200; ++round) {
        Rows heights(1 + (random() % 6));
        const size_t columns = 1 + (random() % 6);
        for (vector<int>& line : heights) {
            line.resize(columns);
            ranges::generate(line, [&] { return random() % 4; });
        }
        ASSERT_EQ(draining<reference::Solution>(heights), draining<brute::Solution>(heights));
    }
}

}  // namespace
