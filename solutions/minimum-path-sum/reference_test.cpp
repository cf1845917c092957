#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int smallest(vector<vector<int>> grid) { return reference::Solution().minPathSum(grid); }

int smallest_of_all_paths(const vector<vector<int>>& grid) {
    string moves = string(grid.size() - 1, 'D') + string(grid[0].size() - 1, 'R');
    int best = INT_MAX;
    do {
        int row = 0;
        int column = 0;
        int total = grid[0][0];
        for (const char move : moves) {
            ++(move == 'D' ? row : column);
            total += grid[row][column];
        }
        best = min(best, total);
    } while (ranges::next_permutation(moves).found);
    return best;
}

TEST(MinimumPathSum, GivesTheKnownValues) {
    EXPECT_EQ(smallest({{3, 1, 9, 9}, {4, 8, 2, 7}, {2, 1, 6, 5}}), 21);
    EXPECT_EQ(smallest({{2, 7}, {0, 3}, {9, 1}}), 6);
    EXPECT_EQ(smallest({{8}}), 8);
    EXPECT_EQ(smallest(vector(200, vector(200, 200))), 79'800);
}

TEST(MinimumPathSum, AgreesWithEveryOrderOfMoves) {
    mt19937 random(64);
    for (int round = 0; round < 300; ++round) {
        const int rows = uniform_int_distribution(1, 5)(random);
        const int columns = uniform_int_distribution(1, 5)(random);
        vector grid(rows, vector<int>(columns));
        for (vector<int>& row : grid) {
            ranges::generate(row, [&] { return uniform_int_distribution(0, 9)(random); });
        }
        ASSERT_EQ(smallest(grid), smallest_of_all_paths(grid));
    }
}

}  // namespace
