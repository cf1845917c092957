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

// The source is node 0 and the sink is node 1. Also checks that the amounts form a flow.
template <class Solver>
int flow_value(int n, Edges edges) {
    const vector<int> flow = Solver().maximumFlow(n, edges, 0, 1);
    EXPECT_EQ(flow.size(), edges.size());
    vector<int> sent(n);
    for (size_t index = 0; index < edges.size(); ++index) {
        EXPECT_GE(flow.at(index), 0);
        EXPECT_LE(flow[index], edges[index][2]);
        sent[edges[index][0]] += flow[index];
        sent[edges[index][1]] -= flow[index];
    }
    for (int node = 2; node < n; ++node) {
        EXPECT_EQ(sent[node], 0);
    }
    return sent[0];
}

TEST(MaximumFlow, KeepsRepeatedAndOppositeEdgesApart) {
    EXPECT_EQ(flow_value<reference::Solution>(2, {}), 0);
    EXPECT_EQ(flow_value<reference::Solution>(2, {{1, 0, 4}}), 0);
    EXPECT_EQ(flow_value<reference::Solution>(2, {{0, 1, 2}, {1, 0, 9}, {0, 1, 3}}), 5);
}

TEST(MaximumFlow, TakesBackAPathThatBlocksTwoOthers) {
    const Edges edges{{0, 2, 1}, {2, 3, 1}, {3, 1, 1}, {0, 4, 1}, {4, 3, 1}, {2, 5, 1}, {5, 1, 1}};
    EXPECT_EQ(flow_value<reference::Solution>(6, edges), 2);
}

TEST(MaximumFlow, AgreesWithTryingEveryCut) {
    mt19937 random(31);
    for (int round = 0; round < 300; ++round) {
        const int n = 2 + (random() % 5);
        Edges edges(random() % (4 * n));
        for (vector<int>& edge : edges) {
            const int u = random() % n;
            const int v = (u + 1 + (random() % (n - 1))) % n;
            edge = {u, v, 1 + static_cast<int>(random() % 6)};
        }
        ASSERT_EQ(flow_value<reference::Solution>(n, edges), flow_value<brute::Solution>(n, edges));
    }
}

}  // namespace
