#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(DetectSquares, GivesTheKnownValues) {
    reference::DetectSquares plane;
    plane.add({0, 1000});
    plane.add({1000, 1000});
    plane.add({1000, 0});
    EXPECT_EQ(plane.count({0, 0}), 1);
    EXPECT_EQ(plane.count({1000, 0}), 0);
    plane.add({1000, 0});
    plane.add({0, 0});
    EXPECT_EQ(plane.count({0, 0}), 2);
}

TEST(DetectSquares, AgreesWithTryingEveryThreePoints) {
    mt19937 random(2013);
    uniform_int_distribution coordinate(0, 3);
    for (int round = 0; round < 40; ++round) {
        reference::DetectSquares plane;
        vector<pair<int, int>> points;
        for (int step = 0; step < 20; ++step) {
            const int x = coordinate(random);
            const int y = coordinate(random);
            int ways = 0;
            for (const auto& [column, far_y] : points) {
                for (const auto& [far_x, row] : points) {
                    if (column == x && row == y && far_x != x && abs(far_x - x) == abs(far_y - y)) {
                        ways += ranges::count(points, pair(far_x, far_y));
                    }
                }
            }
            ASSERT_EQ(plane.count({x, y}), ways) << "round " << round;
            plane.add({x, y});
            points.emplace_back(x, y);
        }
    }
}

}  // namespace
