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

vector<vector<int>> edges_where(int n, const function<bool(int, int)>& is_joined) {
    vector<vector<int>> edges;
    for (int u = 0; u < n; ++u) {
        for (int v = u + 1; v < n; ++v) {
            if (is_joined(u, v)) {
                edges.push_back({u, v});
            }
        }
    }
    return edges;
}

TEST(MaximumClique, FindsTheKnownSizes) {
    auto none = edges_where(30, [](int, int) { return false; });
    EXPECT_EQ(reference::Solution().maximumClique(30, none).size(), 1U);
    auto complete = edges_where(30, [](int, int) { return true; });
    EXPECT_EQ(reference::Solution().maximumClique(30, complete).size(), 30U);
    // The Paley graph of 17 nodes is the one that shows the Ramsey number R(4, 4) to exceed 17.
    const set<int> squares{1, 2, 4, 8, 9, 13, 15, 16};
    auto paley = edges_where(17, [&](int u, int v) { return squares.contains(v - u); });
    EXPECT_EQ(reference::Solution().maximumClique(17, paley).size(), 3U);
}

TEST(MaximumClique, FindsACliqueAsLargeAsBruteForceDoes) {
    tromino::Random random(23);
    for (int round = 0; round < 300; ++round) {
        const int n = random.between(1, 9);
        const int percent = random.between(10, 95);
        auto edges = edges_where(n, [&](int, int) { return random.between(1, 100) <= percent; });
        const auto clique = reference::Solution().maximumClique(n, edges);
        EXPECT_EQ(clique.size(), brute::Solution().maximumClique(n, edges).size())
            << "round " << round;
        const set<int> nodes(clique.begin(), clique.end());
        const auto inside = ranges::count_if(edges, [&](const vector<int>& edge) {
            return nodes.contains(edge[0]) && nodes.contains(edge[1]);
        });
        EXPECT_EQ(inside, ssize(clique) * (ssize(clique) - 1) / 2) << "round " << round;
    }
}

}  // namespace
