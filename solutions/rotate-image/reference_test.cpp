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
Matrix turned(Matrix matrix) {
    Solver().rotate(matrix);
    return matrix;
}

TEST(RotateImage, TurnsClockwise) {
    EXPECT_EQ(turned<reference::Solution>({{8, -3}, {0, 6}}), (Matrix{{0, 8}, {6, -3}}));
    EXPECT_EQ(turned<reference::Solution>({{7, 0, 0}, {7, 2, 0}, {7, 7, 4}}),
              (Matrix{{7, 7, 7}, {7, 2, 0}, {4, 0, 0}}));
}

TEST(RotateImage, AgreesWithCopying) {
    mt19937 random(48);
    for (int side = 1; side <= 20; ++side) {
        Matrix matrix(side, vector<int>(side));
        for (vector<int>& line : matrix) {
            ranges::generate(line, [&] { return random() % 1000; });
        }
        ASSERT_EQ(turned<reference::Solution>(matrix), turned<brute::Solution>(matrix));
    }
}

}  // namespace
