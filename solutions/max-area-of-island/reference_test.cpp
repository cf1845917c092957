#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Map = vector<vector<int>>;

int largest_area(Map grid) { return reference::Solution().maxAreaOfIsland(grid); }

// Each land cell starts with a label of its own, and neighbours are given the same one.
int commonest_label(const Map& grid) {
    const int rows = ssize(grid);
    const int columns = ssize(grid[0]);
    vector<int> label(rows * columns);
    iota(label.begin(), label.end(), 0);
    const auto join = [&](int first, int second) {
        const int old = label[first];
        const int kept = label[second];
        ranges::replace(label, old, kept);
    };
    int largest = 0;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int row = cell / columns;
        const int col = cell % columns;
        if (grid[row][col] == 0) {
            continue;
        }
        if (row > 0 && grid[row - 1][col] == 1) {
            join(cell, cell - columns);
        }
        if (col > 0 && grid[row][col - 1] == 1) {
            join(cell, cell - 1);
        }
        largest = max<int>(largest, ranges::count(label, label[cell]));
    }
    return largest;
}

TEST(MaxAreaOfIsland, GivesTheKnownAreas) {
    EXPECT_EQ(largest_area({{0, 0}}), 0);
    EXPECT_EQ(largest_area({{1, 0}, {0, 1}}), 1);
    EXPECT_EQ(largest_area({{1, 0, 0, 1, 1}, {1, 1, 0, 1, 1}, {0, 0, 1, 0, 1}}), 5);
    EXPECT_EQ(largest_area(Map(50, vector(50, 1))), 2500);
}

TEST(MaxAreaOfIsland, AgreesWithRelabelling) {
    mt19937 random(695);
    for (int round = 0; round < 300; ++round) {
        Map grid(1 + (random() % 6));
        const size_t columns = 1 + (random() % 6);
        for (vector<int>& line : grid) {
            line.resize(columns);
            ranges::generate(line, [&] { return random() % 5 < 3; });
        }
        ASSERT_EQ(largest_area(grid), commonest_label(grid)) << "round " << round;
    }
}

}  // namespace
