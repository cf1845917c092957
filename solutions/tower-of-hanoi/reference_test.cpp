#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Moves = vector<vector<int>>;

// A position holds the peg of each disc, the smallest disc first.
Moves by_breadth_first_search(int n) {
    map<vector<int>, Moves> way_to{{vector<int>(n, 1), {}}};
    queue<vector<int>> waiting;
    waiting.emplace(n, 1);
    for (; !waiting.empty(); waiting.pop()) {
        const vector<int>& position = waiting.front();
        for (const int source : {1, 2, 3}) {
            for (const int target : {1, 2, 3}) {
                const auto disc = ranges::find(position, source);
                if (disc >= ranges::find(position, target)) {
                    continue;
                }
                vector<int> after = position;
                after[disc - position.begin()] = target;
                if (way_to.try_emplace(after, way_to.at(position)).second) {
                    way_to.at(after).push_back({source, target});
                    waiting.push(after);
                }
            }
        }
    }
    return way_to.at(vector<int>(n, 3));
}

TEST(TowerOfHanoi, MovesThreeDiscs) {
    const Moves moves{{1, 3}, {1, 2}, {3, 2}, {1, 3}, {2, 1}, {2, 3}, {1, 3}};
    EXPECT_EQ(reference::Solution().hanoi(3), moves);
}

TEST(TowerOfHanoi, TakesOneMoveLessThanAPowerOfTwo) {
    for (int n = 1; n <= 16; ++n) {
        EXPECT_EQ(ssize(reference::Solution().hanoi(n)), (1 << n) - 1) << n;
    }
}

TEST(TowerOfHanoi, AgreesWithBreadthFirstSearch) {
    for (int n = 1; n <= 6; ++n) {
        EXPECT_EQ(reference::Solution().hanoi(n), by_breadth_first_search(n)) << n;
    }
}

}  // namespace
