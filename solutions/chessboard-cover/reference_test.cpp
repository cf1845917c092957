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

// Coverings differ, so both solutions are held to the rules and not to each other.
bool is_covering(const vector<vector<int>>& board, int k, int row, int col) {
    const int side = 1 << k;
    if (ssize(board) != side) {
        return false;
    }
    map<int, vector<pair<int, int>>> squares_of;
    for (int r = 0; r < side; ++r) {
        if (ssize(board[r]) != side) {
            return false;
        }
        for (int c = 0; c < side; ++c) {
            squares_of[board[r][c]].emplace_back(r, c);
        }
    }
    if (squares_of[0] != vector{pair(row, col)}) {
        return false;
    }
    squares_of.erase(0);
    return ranges::all_of(squares_of, [](const auto& piece) {
        // Three squares that span two rows and two columns are an L.
        const auto [top, bottom] = ranges::minmax(piece.second | views::keys);
        const auto [left, right] = ranges::minmax(piece.second | views::values);
        return piece.first > 0 && piece.second.size() == 3 && bottom - top == 1 &&
               right - left == 1;
    });
}

TEST(ChessboardCover, StartsAtTheCentre) {
    const vector<vector<int>> board{{2, 2, 3, 3}, {2, 1, 1, 3}, {4, 4, 1, 5}, {4, 0, 5, 5}};
    EXPECT_EQ(reference::Solution().coverBoard(2, 3, 1), board);
}

TEST(ChessboardCover, CoversEverySmallBoard) {
    for (int k = 1; k <= 4; ++k) {
        for (int row = 0; row < 1 << k; ++row) {
            for (int col = 0; col < 1 << k; ++col) {
                EXPECT_TRUE(is_covering(reference::Solution().coverBoard(k, row, col), k, row, col))
                    << k << ' ' << row << ' ' << col;
            }
        }
    }
}

TEST(ChessboardCover, ObeysTheSameRulesAsBricks) {
    tromino::Random random(12);
    for (int round = 0; round < 30; ++round) {
        const int k = random.between(1, 6);
        const int row = random.between(0, (1 << k) - 1);
        const int col = random.between(0, (1 << k) - 1);
        SCOPED_TRACE(testing::Message() << k << ' ' << row << ' ' << col);
        EXPECT_TRUE(is_covering(reference::Solution().coverBoard(k, row, col), k, row, col));
        EXPECT_TRUE(is_covering(brute::Solution().coverBoard(k, row, col), k, row, col));
    }
}

TEST(ChessboardCover, BricksGiveAnotherCovering) {
    const auto joints = [](const vector<vector<int>>& board) {
        vector<bool> joined;
        for (const vector<int>& line : board) {
            for (size_t col = 1; col < line.size(); ++col) {
                joined.push_back(line[col - 1] == line[col]);
            }
        }
        return joined;
    };
    EXPECT_NE(joints(reference::Solution().coverBoard(4, 2, 5)),
              joints(brute::Solution().coverBoard(4, 2, 5)));
}

}  // namespace
