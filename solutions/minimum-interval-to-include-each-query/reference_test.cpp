#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Intervals = vector<vector<int>>;

vector<int> smallest_sizes(Intervals intervals, vector<int> queries) {
    return reference::Solution().minInterval(intervals, queries);
}

int by_scanning(const Intervals& intervals, int query) {
    int best = -1;
    for (const vector<int>& interval : intervals) {
        const int size = interval[1] - interval[0] + 1;
        if (interval[0] <= query && query <= interval[1] && (best == -1 || size < best)) {
            best = size;
        }
    }
    return best;
}

TEST(MinimumIntervalToIncludeEachQuery, GivesTheKnownSizes) {
    EXPECT_EQ(smallest_sizes({{5, 7}, {1, 9}, {7, 8}}, {7, 2, 12, 5}), (vector{2, 9, -1, 3}));
    EXPECT_EQ(smallest_sizes({{6, 6}, {3, 6}}, {6, 4, 6}), (vector{1, 4, 1}));
    EXPECT_EQ(smallest_sizes({{1, 10000000}}, {10000000}), (vector{10000000}));
}

TEST(MinimumIntervalToIncludeEachQuery, AgreesWithScanningEveryInterval) {
    mt19937 random(1851);
    for (int round = 0; round < 300; ++round) {
        Intervals intervals(1 + (random() % 8));
        for (vector<int>& interval : intervals) {
            const int left = 1 + (random() % 15);
            const int right = left + (random() % 8);
            interval = {left, right};
        }
        vector<int> queries(1 + (random() % 8));
        ranges::generate(queries, [&] { return uniform_int_distribution(1, 24)(random); });
        vector<int> expected(queries.size());
        ranges::transform(queries, expected.begin(),
                          [&](int query) { return by_scanning(intervals, query); });
        ASSERT_EQ(smallest_sizes(intervals, queries), expected);
    }
}

}  // namespace
