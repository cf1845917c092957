#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Points = vector<vector<int>>;

int least_cost(Points points) { return reference::Solution().minCostConnectPoints(points); }

// Any tree can be built one leaf at a time, so try every last leaf of every subset.
int least_cost_by_subsets(const Points& points) {
    const int n = ssize(points);
    vector<int> best(1 << n, INT_MAX);
    for (unsigned subset = 1; subset < best.size(); ++subset) {
        if (has_single_bit(subset)) {
            best[subset] = 0;
        }
        for (int leaf = 0; leaf < n; ++leaf) {
            for (int other = 0; other < n; ++other) {
                if (leaf != other && ((subset >> leaf) & (subset >> other) & 1) != 0) {
                    const int cost = abs(points[leaf][0] - points[other][0]) +
                                     abs(points[leaf][1] - points[other][1]);
                    best[subset] = min(best[subset], best[subset ^ (1 << leaf)] + cost);
                }
            }
        }
    }
    return best.back();
}

TEST(MinCostToConnectAllPoints, GivesTheKnownValues) {
    EXPECT_EQ(least_cost({{0, 0}, {0, 4}, {4, 1}, {2, 0}, {6, 4}}), 14);
    EXPECT_EQ(least_cost({{7, -2}}), 0);
    EXPECT_EQ(least_cost({{-1000000, 1000000}, {1000000, -1000000}}), 4000000);
}

TEST(MinCostToConnectAllPoints, AgreesWithASearchOverSubsets) {
    Points pool;
    for (int cell = 0; cell < 81; ++cell) {
        pool.push_back({(cell / 9) - 4, (cell % 9) - 4});
    }
    mt19937 random(1584);
    for (int round = 0; round < 210; ++round) {
        ranges::shuffle(pool, random);
        const Points points(pool.begin(), pool.begin() + 1 + (round % 7));
        ASSERT_EQ(least_cost(points), least_cost_by_subsets(points));
    }
}

}  // namespace
