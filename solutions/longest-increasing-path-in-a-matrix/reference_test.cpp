#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int longest_path(vector<vector<int>> matrix) {
    return reference::Solution().longestIncreasingPath(matrix);
}

int deepest_walk(const vector<vector<int>>& matrix, int row, int col, int previous) {
    if (row < 0 || row >= ssize(matrix) || col < 0 || col >= ssize(matrix[0]) ||
        matrix[row][col] <= previous) {
        return 0;
    }
    const int value = matrix[row][col];
    return 1 + max({deepest_walk(matrix, row - 1, col, value),
                    deepest_walk(matrix, row + 1, col, value),
                    deepest_walk(matrix, row, col - 1, value),
                    deepest_walk(matrix, row, col + 1, value)});
}

TEST(LongestIncreasingPathInAMatrix, GivesTheKnownValues) {
    EXPECT_EQ(longest_path({{8, 7, 0}, {2, 5, 9}, {3, 4, 1}}), 6);
    EXPECT_EQ(longest_path({{6, 6, 6}, {6, 1, 6}}), 2);
    EXPECT_EQ(longest_path({{numeric_limits<int>::max(), 1, 0}}), 3);
    EXPECT_EQ(longest_path({{0, 0, 0}}), 1);
}

TEST(LongestIncreasingPathInAMatrix, AgreesWithFollowingEveryPath) {
    mt19937 random(329);
    for (int round = 0; round < 300; ++round) {
        const int rows = 1 + (random() % 5);
        const int columns = 1 + (random() % 5);
        vector<vector<int>> matrix(rows, vector<int>(columns));
        for (vector<int>& line : matrix) {
            ranges::generate(line, [&] { return uniform_int_distribution(0, 12)(random); });
        }
        int best = 0;
        for (int cell = 0; cell < rows * columns; ++cell) {
            best = max(best, deepest_walk(matrix, cell / columns, cell % columns, -1));
        }
        ASSERT_EQ(longest_path(matrix), best);
    }
}

}  // namespace
