#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> redundant(vector<vector<int>> edges) {
    return reference::Solution().findRedundantConnection(edges);
}

bool is_connected_without(const vector<vector<int>>& edges, const vector<int>& left_out) {
    set<int> reached{1};
    for (size_t pass = 0; pass < edges.size(); ++pass) {
        for (const vector<int>& edge : edges) {
            if (edge != left_out && (reached.contains(edge[0]) || reached.contains(edge[1]))) {
                reached.insert(edge.begin(), edge.end());
            }
        }
    }
    return reached.size() == edges.size();
}

TEST(RedundantConnection, GivesTheKnownValues) {
    EXPECT_EQ(redundant({{2, 4}, {1, 4}, {1, 2}, {3, 4}}), (vector{1, 2}));
    EXPECT_EQ(redundant({{1, 3}, {3, 5}, {2, 5}, {1, 4}, {2, 4}}), (vector{2, 4}));
    EXPECT_EQ(redundant({{1, 2}, {4, 5}, {2, 5}, {3, 6}, {1, 4}, {3, 5}}), (vector{1, 4}));
}

TEST(RedundantConnection, AgreesWithLeavingOutEachEdge) {
    mt19937 random(684);
    for (int round = 0; round < 200; ++round) {
        const int n = 3 + (random() % 7);
        set<vector<int>> chosen;
        for (int node = 2; ssize(chosen) < n; ++node) {
            const int b = node <= n ? node : uniform_int_distribution(2, n)(random);
            chosen.insert(vector{uniform_int_distribution(1, b - 1)(random), b});
        }
        vector<vector<int>> edges(chosen.begin(), chosen.end());
        ranges::shuffle(edges, random);
        vector<int> last;
        for (const vector<int>& edge : edges) {
            if (is_connected_without(edges, edge)) {
                last = edge;
            }
        }
        ASSERT_EQ(redundant(edges), last);
    }
}

}  // namespace
