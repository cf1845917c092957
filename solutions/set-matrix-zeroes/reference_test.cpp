#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Matrix = vector<vector<int>>;

template <class Solver>
Matrix cleared(Matrix matrix) {
    Solver().setZeroes(matrix);
    return matrix;
}

TEST(SetMatrixZeroes, KeepsTheFirstRowAndColumnApart) {
    EXPECT_EQ(cleared<reference::Solution>({{3, 8}, {0, 5}, {9, 6}}),
              (Matrix{{0, 8}, {0, 0}, {0, 6}}));
    EXPECT_EQ(cleared<reference::Solution>({{3, 0}, {INT_MIN, 5}}), (Matrix{{0, 0}, {INT_MIN, 0}}));
}

TEST(SetMatrixZeroes, AgreesWithReadingACopy) {
    mt19937 random(73);
    for (int round = 0; round < 500; ++round) {
        Matrix matrix(1 + (random() % 5));
        const size_t columns = 1 + (random() % 5);
        for (vector<int>& line : matrix) {
            line.resize(columns);
            ranges::generate(line, [&] { return random() % 7; });
        }
        ASSERT_EQ(cleared<reference::Solution>(matrix), cleared<brute::Solution>(matrix));
    }
}

}  // namespace
