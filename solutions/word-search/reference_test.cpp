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

TEST(WordSearch, UsesEachSquareOnceAndRestoresTheBoard) {
    const vector<vector<char>> given{{'a', 'b'}, {'d', 'c'}};
    auto board = given;
    EXPECT_TRUE(reference::Solution().exist(board, "cbad"));
    EXPECT_FALSE(reference::Solution().exist(board, "abcda"));
    EXPECT_FALSE(reference::Solution().exist(board, "ac"));
    EXPECT_FALSE(reference::Solution().exist(board, "A"));
    EXPECT_EQ(board, given);
}

TEST(WordSearch, AgreesWithSetsOfSquares) {
    tromino::Random random(8);
    for (int round = 0; round < 500; ++round) {
        vector<vector<char>> board(random.between(1, 4));
        const int columns = random.between(1, 4);
        for (vector<char>& line : board) {
            const string letters = random.text(columns, "ab");
            line.assign(letters.begin(), letters.end());
        }
        const int length = random.between(1, 8);
        const string word = random.text(length, "ab");
        EXPECT_EQ(reference::Solution().exist(board, word), brute::Solution().exist(board, word))
            << "round " << round;
    }
}

}  // namespace
