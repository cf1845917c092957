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

using Tiles = vector<vector<int>>;

Tiles solved_tiles() { return {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}}; }

// Returns false, and changes nothing, if the blank would leave the board.
bool move_blank(Tiles& board, char letter) {
    int blank = 0;
    while (board[blank / 3][blank % 3] != 0) {
        ++blank;
    }
    const int row = blank / 3 + static_cast<int>(letter == 'D') - static_cast<int>(letter == 'U');
    const int col = blank % 3 + static_cast<int>(letter == 'R') - static_cast<int>(letter == 'L');
    if (min(row, col) < 0 || max(row, col) > 2) {
        return false;
    }
    swap(board[blank / 3][blank % 3], board[row][col]);
    return true;
}

TEST(EightPuzzle, FindsTheKnownMoves) {
    Tiles board = solved_tiles();
    EXPECT_EQ(reference::Solution().solvePuzzle(board), "");
    board = {{0, 1, 3}, {4, 2, 5}, {7, 8, 6}};
    EXPECT_EQ(reference::Solution().solvePuzzle(board), "RDRD");
    // Three tiles turn round a square of four cells, which takes one lap of the blank.
    board = {{1, 2, 3}, {4, 8, 5}, {7, 6, 0}};
    EXPECT_EQ(reference::Solution().solvePuzzle(board), "LURD");
}

TEST(EightPuzzle, SolvesInAsFewMovesAsBruteForce) {
    tromino::Random random(30);
    for (int round = 0; round < 100; ++round) {
        Tiles board = solved_tiles();
        for (const char letter : random.text(random.between(0, 30), "UDLR")) {
            move_blank(board, letter);
        }
        const string path = reference::Solution().solvePuzzle(board);
        EXPECT_EQ(path.size(), brute::Solution().solvePuzzle(board).size()) << "round " << round;
        for (const char letter : path) {
            ASSERT_TRUE(move_blank(board, letter)) << "round " << round;
        }
        EXPECT_EQ(board, solved_tiles()) << "round " << round;
    }
}

}  // namespace
