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

template <class Solver>
int components(int n, Edges edges) {
    return Solver().countComponents(n, edges);
}

TEST(NumberOfConnectedComponents, GivesTheKnownCounts) {
    EXPECT_EQ(components<reference::Solution>(6, {{4, 0}, {2, 5}, {3, 4}}), 3);
    EXPECT_EQ(components<reference::Solution>(4, {{0, 2}, {3, 2}, {0, 3}, {1, 3}}), 1);
}

TEST(NumberOfConnectedComponents, AgreesWithRelabelling) {
    mt19937 random(323);
    for (int round = 0; round < 300; ++round) {
        const int n = 2 + (random() % 10);
        Edges edges;
        for (int a = 0; a < n; ++a) {
            for (int b = 0; b < a; ++b) {
                if (random() % 5 == 0) {
                    edges.push_back({a, b});
                    ranges::shuffle(edges.back(), random);
                }
            }
        }
        ranges::shuffle(edges, random);
        ASSERT_EQ(components<reference::Solution>(n, edges), components<brute::Solution>(n, edges));
    }
}

}  // namespace
