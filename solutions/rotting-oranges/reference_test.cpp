#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Crate = vector<vector<int>>;

int minutes_needed(Crate grid) { return reference::Solution().orangesRotting(grid); }

// Makes each minute's grid from a copy of the one before.
int simulated(Crate grid) {
    const int rows = ssize(grid);
    const int columns = ssize(grid[0]);
    for (int minute = 0; minute <= rows * columns; ++minute) {
        const Crate before = grid;
        const auto is_rotten = [&](int row, int col) {
            return row >= 0 && row < rows && col >= 0 && col < columns && before[row][col] == 2;
        };
        bool any_fresh = false;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col) {
                any_fresh = any_fresh || before[row][col] == 1;
                if (before[row][col] == 1 && (is_rotten(row - 1, col) || is_rotten(row + 1, col) ||
                                              is_rotten(row, col - 1) || is_rotten(row, col + 1))) {
                    grid[row][col] = 2;
                }
            }
        }
        if (!any_fresh) {
            return minute;
        }
    }
    return -1;
}

TEST(RottingOranges, GivesTheKnownTimes) {
    EXPECT_EQ(minutes_needed({{0}}), 0);
    EXPECT_EQ(minutes_needed({{1}}), -1);
    EXPECT_EQ(minutes_needed({{2, 1, 1, 1, 2}}), 2);
    EXPECT_EQ(minutes_needed({{2, 1, 1, 1}, {0, 1, 0, 2}, {1, 1, 0, 1}}), 4);
    EXPECT_EQ(minutes_needed({{1, 2, 0, 0}, {0, 0, 1, 1}}), -1);
}

TEST(RottingOranges, AgreesWithASimulation) {
    mt19937 random(994);
    const vector kinds{0, 0, 1, 1, 1, 1, 1, 1, 2};
    for (int round = 0; round < 300; ++round) {
        Crate grid(1 + (random() % 6));
        const size_t columns = 1 + (random() % 6);
        for (vector<int>& line : grid) {
            line.resize(columns);
            ranges::generate(line, [&] { return kinds[random() % kinds.size()]; });
        }
        ASSERT_EQ(minutes_needed(grid), simulated(grid)) << "round " << round;
    }
}

}  // namespace
