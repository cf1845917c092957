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
int delay(Edges times, int n, int k) {
    return Solver().networkDelayTime(times, n, k);
}

TEST(NetworkDelayTime, FollowsTheFastestRoutesOneWay) {
    EXPECT_EQ(delay<reference::Solution>({{1, 2, 9}, {1, 3, 1}, {3, 2, 1}}, 3, 1), 2);
    EXPECT_EQ(delay<reference::Solution>({{1, 2, 0}, {2, 1, 0}}, 2, 2), 0);
    EXPECT_EQ(delay<reference::Solution>({{2, 1, 5}}, 2, 1), -1);
}

TEST(NetworkDelayTime, AgreesWithBellmanFord) {
    mt19937 random(743);
    for (int round = 0; round < 500; ++round) {
        const int n = 2 + (random() % 7);
        const int k = 1 + (random() % n);
        Edges times;
        for (int u = 1; u <= n; ++u) {
            for (int v = 1; v <= n; ++v) {
                if (u != v && random() % 2 == 0) {
                    times.push_back({u, v, static_cast<int>(random() % 10)});
                }
            }
        }
        ASSERT_EQ(delay<reference::Solution>(times, n, k), delay<brute::Solution>(times, n, k));
    }
}

}  // namespace
