#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Points = vector<vector<int>>;

Points sorted_closest(Points points, int k) {
    Points closest = reference::Solution().kClosest(points, k);
    ranges::sort(closest);
    return closest;
}

int squared(const vector<int>& point) { return (point[0] * point[0]) + (point[1] * point[1]); }

TEST(KClosestPointsToOrigin, GivesTheKnownPoints) {
    EXPECT_EQ(sorted_closest({{0, 5}, {-3, 3}, {6, -1}, {2, 1}}, 2), (Points{{-3, 3}, {2, 1}}));
    EXPECT_EQ(sorted_closest({{1, -2}, {4, 0}, {1, -2}}, 2), (Points{{1, -2}, {1, -2}}));
    EXPECT_EQ(sorted_closest({{10000, 1}, {10000, 0}}, 1), (Points{{10000, 0}}));
}

TEST(KClosestPointsToOrigin, AgreesWithTheContentsOfACircle) {
    mt19937 random(973);
    uniform_int_distribution coordinate(-5, 5);
    for (int round = 0; round < 300; ++round) {
        Points points(1 + (random() % 15));
        for (vector<int>& point : points) {
            point = {coordinate(random), coordinate(random)};
        }
        const int limit = squared(points.front());
        Points inside = points;
        erase_if(inside, [&](const vector<int>& point) { return squared(point) > limit; });
        ranges::sort(inside);
        ASSERT_EQ(sorted_closest(points, ssize(inside)), inside);
    }
}

}  // namespace
