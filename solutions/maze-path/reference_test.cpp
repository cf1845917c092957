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

string path_in(const vector<string>& lines) {
    vector<vector<char>> maze;
    maze.reserve(lines.size());
    for (const string& line : lines) {
        maze.emplace_back(line.begin(), line.end());
    }
    return reference::Solution().mazePath(maze);
}

TEST(MazePath, FindsTheOnlyShortestPath) {
    EXPECT_EQ(path_in({"ST"}), "R");
    EXPECT_EQ(path_in({"T", ".", "S"}), "UU");
    EXPECT_EQ(path_in({"T#S", "..."}), "DLLU");
    EXPECT_EQ(path_in({"....", "S##T", "..#.", "#..."}), "URRRD");
}

TEST(MazePath, ReachesTheTargetAsSoonAsBruteForceDoes) {
    tromino::Random random(27);
    for (int round = 0; round < 300; ++round) {
        const int rows = random.between(2, 7);
        const int columns = random.between(2, 7);
        vector<vector<char>> maze(rows, vector<char>(columns));
        for (auto& line : maze) {
            ranges::generate(line, [&] { return random.between(0, 1) == 0 ? '#' : '.'; });
        }
        // A random walk from S clears its way, so that T can be reached.
        int row = random.between(0, rows - 1);
        int col = random.between(0, columns - 1);
        int r = row;
        int c = col;
        for (int steps = 0; steps < 20 || (r == row && c == col); ++steps) {
            const int change = random.pick(array{-1, 1});
            if (random.between(0, 1) == 0) {
                r = clamp(r + change, 0, rows - 1);
            } else {
                c = clamp(c + change, 0, columns - 1);
            }
            maze[r][c] = '.';
        }
        maze[row][col] = 'S';
        maze[r][c] = 'T';

        const string path = reference::Solution().mazePath(maze);
        EXPECT_EQ(path.size(), brute::Solution().mazePath(maze).size()) << "round " << round;
        for (const char letter : path) {
            row += static_cast<int>(letter == 'D') - static_cast<int>(letter == 'U');
            col += static_cast<int>(letter == 'R') - static_cast<int>(letter == 'L');
            ASSERT_NE(maze.at(row).at(col), '#') << "round " << round;
        }
        EXPECT_EQ(maze[row][col], 'T') << "round " << round;
    }
}

}  // namespace
