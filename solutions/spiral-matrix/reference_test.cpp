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
vector<int> spiral(Matrix matrix) {
    return Solver().spiralOrder(matrix);
}

TEST(SpiralMatrix, GivesTheKnownOrders) {
    EXPECT_EQ(spiral<reference::Solution>({{4}, {9}, {5}}), (vector{4, 9, 5}));
    EXPECT_EQ(spiral<reference::Solution>({{10, 20, 30}, {-1, 0, 40}, {-2, 5, 50}, {80, 70, 60}}),
              (vector{10, 20, 30, 40, 50, 60, 70, 80, -2, -1, 0, 5}));
}

TEST(SpiralMatrix, AgreesWithPeelingOnEveryShape) {
    mt19937 random(54);
    for (int rows = 1; rows <= 10; ++rows) {
        for (int columns = 1; columns <= 10; ++columns) {
            Matrix matrix(rows, vector<int>(columns));
            for (vector<int>& line : matrix) {
                ranges::generate(line, [&] { return random() % 100; });
            }
            ASSERT_EQ(spiral<reference::Solution>(matrix), spiral<brute::Solution>(matrix));
        }
    }
}

}  // namespace
