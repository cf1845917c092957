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
bool is_tree(int n, Edges edges) {
    return Solver().validTree(n, edges);
}

TEST(GraphValidTree, NeedsOneComponentAndNoCycle) {
    EXPECT_TRUE(is_tree<reference::Solution>(1, {}));
    EXPECT_TRUE(is_tree<reference::Solution>(4, {{2, 0}, {3, 2}, {1, 2}}));
    EXPECT_FALSE(is_tree<reference::Solution>(5, {{0, 4}, {1, 2}, {3, 1}, {2, 3}}));
    EXPECT_FALSE(is_tree<reference::Solution>(3, {{2, 1}}));
}

TEST(GraphValidTree, AgreesWithTheDefinition) {
    mt19937 random(261);
    for (int round = 0; round < 500; ++round) {
        const int n = 3 + (random() % 6);
        Edges edges;
        for (int a = 0; a < n; ++a) {
            for (int b = 0; b < a; ++b) {
                edges.push_back({a, b});
                ranges::shuffle(edges.back(), random);
            }
        }
        ranges::shuffle(edges, random);
        edges.resize(n - (random() % 3));
        ASSERT_EQ(is_tree<reference::Solution>(n, edges), is_tree<brute::Solution>(n, edges));
    }
}

}  // namespace
