#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Intervals = vector<vector<int>>;

int removals(Intervals intervals) { return reference::Solution().eraseOverlapIntervals(intervals); }

int by_every_subset(const Intervals& intervals) {
    const int count = ssize(intervals);
    int most = 0;
    for (unsigned kept = 0; kept < 1U << count; ++kept) {
        bool overlaps = false;
        for (int i = 0; i < count; ++i) {
            for (int j = 0; j < i; ++j) {
                overlaps |= ((kept >> i) & (kept >> j) & 1U) != 0 &&
                            intervals[i][0] < intervals[j][1] && intervals[j][0] < intervals[i][1];
            }
        }
        if (!overlaps) {
            most = max(most, popcount(kept));
        }
    }
    return count - most;
}

TEST(NonOverlappingIntervals, GivesTheKnownCounts) {
    EXPECT_EQ(removals({{-7, -5}}), 0);
    EXPECT_EQ(removals({{4, 7}, {-2, 9}, {0, 4}, {8, 11}}), 1);
    EXPECT_EQ(removals({{5, 8}, {5, 8}, {6, 7}, {7, 12}}), 2);
}

TEST(NonOverlappingIntervals, AgreesWithTryingEverySubset) {
    mt19937 random(435);
    for (int round = 0; round < 300; ++round) {
        Intervals intervals(1 + (random() % 7));
        for (vector<int>& interval : intervals) {
            const int start = static_cast<int>(random() % 12) - 6;
            const int length = 1 + (random() % 5);
            interval = {start, start + length};
        }
        ASSERT_EQ(removals(intervals), by_every_subset(intervals)) << "round " << round;
    }
}

}  // namespace
