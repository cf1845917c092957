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

// Also checks that the edges form a spanning tree.
template <class Solver>
long long tree_weight(int n, Edges edges) {
    const vector<int> tree = Solver().spanningTree(n, edges);
    EXPECT_EQ(ssize(tree), n - 1);
    vector<int> group(n);
    iota(group.begin(), group.end(), 0);
    long long weight = 0;
    for (const int index : tree) {
        const vector<int>& edge = edges.at(index);
        const int first = group[edge[0]];
        const int second = group[edge[1]];
        EXPECT_NE(first, second);
        replace(group.begin(), group.end(), first, second);
        weight += edge[2];
    }
    return weight;
}

TEST(MinimumSpanningTree, HasTheKnownWeights) {
    EXPECT_EQ(tree_weight<reference::Solution>(1, {}), 0);
    EXPECT_EQ(tree_weight<reference::Solution>(2, {{0, 1, 8}, {1, 0, 2}, {0, 1, 3}}), 2);
    EXPECT_EQ(tree_weight<reference::Solution>(3, {{0, 1, 2}, {1, 2, 2}, {0, 2, 3}}), 4);
    EXPECT_EQ(tree_weight<reference::Solution>(4, {{0, 1, 1}, {0, 2, 2}, {1, 2, 3}, {2, 3, 4}}), 7);
}

TEST(MinimumSpanningTree, AgreesWithTryingEverySetOfEdges) {
    mt19937 random(19);
    for (int round = 0; round < 300; ++round) {
        const int n = 2 + (random() % 5);
        Edges edges;
        for (int node = 1; node < n; ++node) {
            const int parent = random() % node;
            edges.push_back({parent, node, static_cast<int>(random() % 6)});
        }
        for (int extra = random() % 6; extra > 0; --extra) {
            const int u = random() % n;
            const int v = (u + 1 + (random() % (n - 1))) % n;
            edges.push_back({u, v, static_cast<int>(random() % 6)});
        }
        ASSERT_EQ(tree_weight<reference::Solution>(n, edges),
                  tree_weight<brute::Solution>(n, edges));
    }
}

}  // namespace
