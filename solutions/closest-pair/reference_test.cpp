#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Points = vector<vector<int>>;

long long least(Points points) { return reference::Solution().closestPair(points); }

long long by_every_pair(const Points& points) {
    long long best = LLONG_MAX;
    for (size_t j = 0; j < points.size(); ++j) {
        for (size_t i = 0; i < j; ++i) {
            const long long dx = points[i][0] - points[j][0];
            const long long dy = points[i][1] - points[j][1];
            best = min(best, (dx * dx) + (dy * dy));
        }
    }
    return best;
}

TEST(ClosestPair, GivesTheKnownValues) {
    EXPECT_EQ(least({{0, 0}, {9, 1}, {4, 5}, {6, 4}, {1, 8}}), 5);
    EXPECT_EQ(least({{3, -2}, {-1, 1}, {3, -2}}), 0);
    EXPECT_EQ(least({{-10'000'000, -10'000'000}, {10'000'000, 10'000'000}}), 800'000'000'000'000);
}

TEST(ClosestPair, AgreesWithTryingEveryPair) {
    tromino::Random random(7);
    const vector<int> reaches{0, 2, 15, 200, 10'000'000};
    for (int round = 0; round < 1500; ++round) {
        const int width = random.pick(reaches);
        const int height = random.pick(reaches);
        Points points(random.between(2, 20));
        for (vector<int>& point : points) {
            point.push_back(random.between(-width, width));
            point.push_back(random.between(-height, height));
        }
        ASSERT_EQ(least(points), by_every_pair(points)) << testing::PrintToString(points);
    }
}

}  // namespace
