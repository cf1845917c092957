#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Intervals = vector<vector<int>>;

// Both solutions go from left to right, so their results compare directly.
template <class Solver>
Intervals merged(Intervals intervals) {
    return Solver().merge(intervals);
}

TEST(MergeIntervals, GivesTheKnownLists) {
    EXPECT_EQ(merged<reference::Solution>({{12, 14}, {3, 9}, {0, 5}, {6, 7}}),
              (Intervals{{0, 9}, {12, 14}}));
    EXPECT_EQ(merged<reference::Solution>({{2, 7}, {7, 10}, {11, 11}}),
              (Intervals{{2, 10}, {11, 11}}));
}

TEST(MergeIntervals, AgreesWithPaintingALine) {
    mt19937 random(56);
    for (int round = 0; round < 500; ++round) {
        Intervals intervals(1 + (random() % 8));
        for (vector<int>& interval : intervals) {
            const int start = random() % 20;
            const int length = random() % 6;
            interval = {start, start + length};
        }
        ASSERT_EQ(merged<reference::Solution>(intervals), merged<brute::Solution>(intervals));
    }
}

}  // namespace
