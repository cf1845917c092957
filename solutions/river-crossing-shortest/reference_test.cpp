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

TEST(RiverCrossingShortest, FindsTheKnownLengths) {
    EXPECT_EQ(reference::Solution().shortestCrossing(3, 2, 5), (vector<vector<int>>{{3, 2}}));
    EXPECT_EQ(reference::Solution().shortestCrossing(3, 3, 2).size(), 11U);
    EXPECT_EQ(reference::Solution().shortestCrossing(5, 5, 3).size(), 11U);
    EXPECT_EQ(reference::Solution().shortestCrossing(100, 100, 4).size(), 197U);
    EXPECT_TRUE(reference::Solution().shortestCrossing(4, 4, 2).empty());
    EXPECT_TRUE(reference::Solution().shortestCrossing(6, 6, 3).empty());
}

TEST(RiverCrossingShortest, IsAsShortAsLayerByLayer) {
    tromino::Random random(11);
    for (int round = 0; round < 200; ++round) {
        const int monks = random.between(1, 10);
        const int monsters = random.between(1, monks);
        const int capacity = random.between(2, 6);
        EXPECT_EQ(reference::Solution().shortestCrossing(monks, monsters, capacity).size(),
                  brute::Solution().shortestCrossing(monks, monsters, capacity).size())
            << monks << ' ' << monsters << ' ' << capacity;
    }
}

}  // namespace
