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

// Each row is the first, rotated so that no column or box repeats a digit.
vector<vector<char>> full_board(const string& digits) {
    vector<vector<char>> board(9);
    for (int row = 0; row < 9; ++row) {
        for (int col = 0; col < 9; ++col) {
            board[row].push_back(digits[(row * 3 + row / 3 + col) % 9]);
        }
    }
    return board;
}

TEST(SudokuSolver, RestoresARowAndAColumn) {
    const auto solved = full_board("123456789");
    auto board = solved;
    for (int i = 0; i < 9; ++i) {
        board[0][i] = board[i][8] = '.';
    }
    reference::Solution().solveSudoku(board);
    EXPECT_EQ(board, solved);
}

// Swaps 1 with 9, 2 with 8, and so on.
void invert(vector<vector<char>>& board) {
    for (char& square : board | views::join) {
        square = square == '.' ? '.' : static_cast<char>('1' + '9' - square);
    }
}

TEST(SudokuSolver, AgreesWithPlacingDigitByDigit) {
    tromino::Random random(9);
    int compared = 0;
    for (int round = 0; round < 100; ++round) {
        string digits = "123456789";
        random.shuffle(digits);
        auto least = full_board(digits);
        for (const int square : random.distinct(35, 0, 80)) {
            least[square / 9][square % 9] = '.';
        }
        auto greatest = least;
        auto expected = least;
        reference::Solution().solveSudoku(least);
        invert(greatest);
        reference::Solution().solveSudoku(greatest);
        invert(greatest);
        // The reference finds the least solution, so these are equal if there is only one.
        if (least == greatest) {
            brute::Solution().solveSudoku(expected);
            EXPECT_EQ(least, expected) << "round " << round;
            ++compared;
        }
    }
    EXPECT_GT(compared, 20);
}

}  // namespace
