#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Edges = vector<vector<int>>;
using Distances = vector<long long>;

template <class Solver>
Distances distances(int n, Edges edges, int source) {
    return Solver().shortestPaths(n, edges, source);
}

TEST(ShortestPaths, FollowsTheLightestEdgesOneWay) {
    EXPECT_EQ(distances<reference::Solution>(1, {}, 0), Distances{0});
    EXPECT_EQ(distances<reference::Solution>(4, {{2, 0, 4}, {2, 0, 6}, {0, 3, 0}, {1, 2, 5}}, 2),
              (Distances{4, -1, 0, 4}));
}

TEST(ShortestPaths, AddsBeyond32Bits) {
    const int heavy = 1'000'000'000;
    const Edges chain{{0, 1, heavy}, {1, 2, heavy}, {2, 3, heavy}};
    EXPECT_EQ(distances<reference::Solution>(4, chain, 0).back(), 3'000'000'000);
}

TEST(ShortestPaths, AgreesWithBellmanFord) {
    mt19937 random(18);
    for (int round = 0; round < 500; ++round) {
        const int n = 2 + (random() % 7);
        const int source = random() % n;
        Edges edges(random() % (3 * n));
        for (vector<int>& edge : edges) {
            const int u = random() % n;
            const int v = (u + 1 + (random() % (n - 1))) % n;
            edge = {u, v, static_cast<int>(random() % 10)};
        }
        ASSERT_EQ(distances<reference::Solution>(n, edges, source),
                  distances<brute::Solution>(n, edges, source));
    }
}

}  // namespace
