#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Grid = vector<vector<int>>;

int earliest(Grid grid) { return reference::Solution().swimInWater(grid); }

// Improves every cell from its neighbours, once for each step that a route can have.
int earliest_by_rounds(const Grid& grid) {
    const int n = ssize(grid);
    Grid time(n + 2, vector<int>(n + 2, INT_MAX));
    time[0][1] = 0;
    for (int round = 0; round < n * n; ++round) {
        for (int r = 1; r <= n; ++r) {
            for (int c = 1; c <= n; ++c) {
                const int beside =
                    min({time[r - 1][c], time[r + 1][c], time[r][c - 1], time[r][c + 1]});
                time[r][c] = max(grid[r - 1][c - 1], beside);
            }
        }
    }
    return time[n][n];
}

TEST(SwimInRisingWater, GivesTheKnownValues) {
    EXPECT_EQ(earliest({{3, 1, 8}, {5, 7, 0}, {2, 6, 4}}), 6);
    EXPECT_EQ(earliest({{3, 0}, {1, 2}}), 3);
    EXPECT_EQ(earliest({{0, 2}, {3, 1}}), 2);
    EXPECT_EQ(earliest({{0}}), 0);
}

TEST(SwimInRisingWater, AgreesWithRoundsOverTheGrid) {
    mt19937 random(778);
    for (int round = 0; round < 350; ++round) {
        const int n = 1 + (round % 7);
        vector<int> heights(n * n);
        iota(heights.begin(), heights.end(), 0);
        ranges::shuffle(heights, random);
        Grid grid(n);
        for (int cell = 0; cell < n * n; ++cell) {
            grid[cell / n].push_back(heights[cell]);
        }
        ASSERT_EQ(earliest(grid), earliest_by_rounds(grid));
    }
}

}  // namespace
