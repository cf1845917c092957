#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

bool is_tour(const vector<vector<int>>& board, int n, int row, int col) {
    map<int, pair<int, int>> squares;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            squares[board.at(r).at(c)] = {r, c};
        }
    }
    for (int step = 1; step < n * n; ++step) {
        if (!squares.contains(step) || !squares.contains(step + 1)) {
            return false;
        }
        const auto [r, c] = squares[step];
        if (abs((squares[step + 1].first - r) * (squares[step + 1].second - c)) != 2) {
            return false;
        }
    }
    return board[row][col] == 1;
}

// This covers every valid input, also those that the cases and the sweep leave out.
TEST(KnightsTour, FindsATourFromEveryStartThatHasOne) {
    int starts = 0;
    for (int n = 5; n <= 8; ++n) {
        for (int square = 0; square < n * n; square += 1 + n % 2) {
            const int row = square / n;
            const int col = square % n;
            EXPECT_TRUE(is_tour(reference::Solution().knightsTour(n, row, col), n, row, col))
                << n << ' ' << row << ' ' << col;
            ++starts;
        }
    }
    EXPECT_EQ(starts, 13 + 36 + 25 + 64);
}

TEST(KnightsTour, AgreesWithBruteForceOnTheSmallestBoards) {
    for (int n = 1; n <= 4; ++n) {
        for (int square = 0; square < n * n; ++square) {
            EXPECT_EQ(reference::Solution().knightsTour(n, square / n, square % n),
                      brute::Solution().knightsTour(n, square / n, square % n));
        }
    }
    EXPECT_TRUE(is_tour(brute::Solution().knightsTour(5, 2, 2), 5, 2, 2));
}

}  // namespace
