#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Plan = vector<vector<int>>;
constexpr int UNREACHED = INT_MAX;

Plan filled(Plan rooms) {
    reference::Solution().wallsAndGates(rooms);
    return rooms;
}

// Each room takes a neighbour's value plus 1 if that is smaller. One pass for each cell is enough.
Plan filled_by_passes(Plan rooms) {
    const int rows = ssize(rooms);
    const int columns = ssize(rooms[0]);
    const auto through = [&](int row, int col) {
        const bool is_inside = row >= 0 && row < rows && col >= 0 && col < columns;
        const int value = is_inside ? rooms[row][col] : -1;
        return value == -1 || value == UNREACHED ? UNREACHED : value + 1;
    };
    for (int pass = 0; pass < rows * columns; ++pass) {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col) {
                rooms[row][col] =
                    min({rooms[row][col], through(row - 1, col), through(row + 1, col),
                         through(row, col - 1), through(row, col + 1)});
            }
        }
    }
    return rooms;
}

TEST(WallsAndGates, GivesTheKnownDistances) {
    EXPECT_EQ(filled({{UNREACHED}}), (Plan{{UNREACHED}}));
    EXPECT_EQ(filled({{0, UNREACHED, UNREACHED, UNREACHED, 0}}), (Plan{{0, 1, 2, 1, 0}}));
    EXPECT_EQ(filled({{UNREACHED, -1}, {-1, 0}, {UNREACHED, UNREACHED}}),
              (Plan{{UNREACHED, -1}, {-1, 0}, {2, 1}}));
}

TEST(WallsAndGates, AgreesWithRepeatedPasses) {
    mt19937 random(286);
    const vector kinds{0, -1, -1, UNREACHED, UNREACHED, UNREACHED, UNREACHED, UNREACHED};
    for (int round = 0; round < 300; ++round) {
        Plan rooms(1 + (random() % 6));
        const size_t columns = 1 + (random() % 6);
        for (vector<int>& line : rooms) {
            line.resize(columns);
            ranges::generate(line, [&] { return kinds[random() % kinds.size()]; });
        }
        ASSERT_EQ(filled(rooms), filled_by_passes(rooms)) << "round " << round;
    }
}

}  // namespace
