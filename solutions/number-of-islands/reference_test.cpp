#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int islands(const vector<string>& lines) {
    vector<vector<char>> grid;
    grid.reserve(lines.size());
    for (const string& line : lines) {
        grid.emplace_back(line.begin(), line.end());
    }
    return reference::Solution().numIslands(grid);
}

// Each land cell starts with a label of its own, and neighbours are given the same one.
int labels_left(const vector<string>& lines) {
    const int columns = ssize(lines[0]);
    map<int, int> label;
    for (int cell = 0; cell < ssize(lines) * columns; ++cell) {
        if (lines[cell / columns][cell % columns] == '1') {
            label[cell] = cell;
        }
    }
    int count = ssize(label);
    for (const auto& [cell, own] : label) {
        for (const int next : {cell + columns, (cell + 1) % columns == 0 ? -1 : cell + 1}) {
            if (label.contains(next) && label[next] != own) {
                const int old = label[next];
                for (auto& entry : label) {
                    entry.second = entry.second == old ? own : entry.second;
                }
                --count;
            }
        }
    }
    return count;
}

TEST(NumberOfIslands, GivesTheKnownCounts) {
    EXPECT_EQ(islands({"0"}), 0);
    EXPECT_EQ(islands({"1010", "1110", "0001"}), 2);
    EXPECT_EQ(islands({"101", "010", "101"}), 5);
}

TEST(NumberOfIslands, AgreesWithRelabelling) {
    mt19937 random(200);
    for (int round = 0; round < 300; ++round) {
        vector<string> lines(1 + (random() % 6));
        const size_t columns = 1 + (random() % 6);
        for (string& line : lines) {
            line.resize(columns);
            ranges::generate(line, [&] { return "01"[random() % 2]; });
        }
        ASSERT_EQ(islands(lines), labels_left(lines)) << "round " << round;
    }
}

}  // namespace
