#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

struct Entry {
    int row;
    int col;
    char digit;
};

bool is_valid(const vector<Entry>& entries) {
    vector board(9, vector(9, '.'));
    for (const auto& [row, col, digit] : entries) {
        board[row][col] = digit;
    }
    return reference::Solution().isValidSudoku(board);
}

bool clash(const Entry& one, const Entry& other) {
    const bool same_box = one.row / 3 == other.row / 3 && one.col / 3 == other.col / 3;
    return one.digit == other.digit && (one.row == other.row || one.col == other.col || same_box);
}

TEST(ValidSudoku, GivesTheKnownAnswers) {
    EXPECT_TRUE(is_valid({}));
    EXPECT_TRUE(is_valid({{2, 3, '9'}, {3, 2, '9'}}));
    EXPECT_FALSE(is_valid({{8, 0, '9'}, {8, 8, '9'}}));
    EXPECT_FALSE(is_valid({{0, 8, '1'}, {8, 8, '1'}}));
    EXPECT_FALSE(is_valid({{3, 6, '4'}, {5, 8, '4'}}));
}

TEST(ValidSudoku, AgreesWithComparingEveryPair) {
    mt19937 random(36);
    vector<int> squares(81);
    iota(squares.begin(), squares.end(), 0);
    for (int round = 0; round < 500; ++round) {
        ranges::shuffle(squares, random);
        vector<Entry> entries;
        bool expected = true;
        for (int i = 0; i < round % 16; ++i) {
            const Entry next{squares[i] / 9, squares[i] % 9, static_cast<char>('1' + random() % 9)};
            expected &=
                ranges::none_of(entries, [&](const Entry& old) { return clash(old, next); });
            entries.push_back(next);
        }
        ASSERT_EQ(is_valid(entries), expected);
    }
}

}  // namespace
