#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Lines = vector<string>;

Lines captured(const Lines& lines) {
    vector<vector<char>> board;
    board.reserve(lines.size());
    for (const string& line : lines) {
        board.emplace_back(line.begin(), line.end());
    }
    reference::Solution().solve(board);
    Lines result;
    result.reserve(board.size());
    for (const vector<char>& line : board) {
        result.emplace_back(line.begin(), line.end());
    }
    return result;
}

// An O is kept if it is on the border or beside a kept one. One pass for each cell is enough.
Lines kept_by_passes(const Lines& lines) {
    const int rows = ssize(lines);
    const int columns = ssize(lines[0]);
    Lines kept(rows, string(columns, 'X'));
    for (int pass = 0; pass < rows * columns; ++pass) {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col) {
                if (row == 0 || row == rows - 1 || col == 0 || col == columns - 1 ||
                    kept[row - 1][col] == 'O' || kept[row + 1][col] == 'O' ||
                    kept[row][col - 1] == 'O' || kept[row][col + 1] == 'O') {
                    kept[row][col] = lines[row][col];
                }
            }
        }
    }
    return kept;
}

TEST(SurroundedRegions, GivesTheKnownBoards) {
    EXPECT_EQ(captured({"O"}), (Lines{"O"}));
    EXPECT_EQ(captured({"OXO", "XOX", "OXO"}), (Lines{"OXO", "XXX", "OXO"}));
    EXPECT_EQ(captured({"XOXX", "XOOX", "XXXX"}), (Lines{"XOXX", "XOOX", "XXXX"}));
}

TEST(SurroundedRegions, AgreesWithRepeatedPasses) {
    mt19937 random(130);
    for (int round = 0; round < 300; ++round) {
        Lines lines(1 + (random() % 7));
        const size_t columns = 1 + (random() % 7);
        for (string& line : lines) {
            line.resize(columns);
            ranges::generate(line, [&] { return "OX"[random() % 2]; });
        }
        ASSERT_EQ(captured(lines), kept_by_passes(lines)) << "round " << round;
    }
}

}  // namespace
