#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>
#include <tromino/random.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(GraphColouring, ThePetersenGraphNeedsThreeColours) {
    vector<vector<int>> edges;
    for (int node = 0; node < 5; ++node) {
        edges.push_back({node, (node + 1) % 5});
        edges.push_back({node, node + 5});
        edges.push_back({node + 5, (node + 2) % 5 + 5});
    }
    EXPECT_TRUE(reference::Solution().colourGraph(10, edges, 2).empty());
    EXPECT_EQ(reference::Solution().colourGraph(10, edges, 3).size(), 10U);
}

TEST(GraphColouring, TakesBackAColourThatFitsAtFirst) {
    vector<vector<int>> edges{{0, 2}, {2, 3}, {3, 1}};
    EXPECT_EQ(reference::Solution().colourGraph(4, edges, 2), (vector<int>{0, 1, 1, 0}));
}

TEST(GraphColouring, FindsAValidColouringWheneverBruteForceDoes) {
    tromino::Random random(22);
    for (int round = 0; round < 300; ++round) {
        const int n = random.between(1, 6);
        const int colours = random.between(1, 4);
        const int percent = random.between(20, 90);
        vector<vector<int>> edges;
        for (int u = 0; u < n; ++u) {
            for (int v = 0; v < u; ++v) {
                if (random.between(1, 100) <= percent) {
                    edges.push_back({u, v});
                }
            }
        }
        const auto colouring = reference::Solution().colourGraph(n, edges, colours);
        ASSERT_EQ(colouring.size(), brute::Solution().colourGraph(n, edges, colours).size())
            << "round " << round;
        for (const int colour : colouring) {
            EXPECT_TRUE(0 <= colour && colour < colours) << "round " << round;
        }
        for (const auto& edge : edges) {
            EXPECT_TRUE(colouring.empty() || colouring[edge[0]] != colouring[edge[1]])
                << "round " << round;
        }
    }
}

}  // namespace
