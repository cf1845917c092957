#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Pairs = vector<vector<int>>;

vector<int> order_of(int count, Pairs pairs) {
    return reference::Solution().findOrder(count, pairs);
}

set<vector<int>> all_valid_orders(int count, const Pairs& pairs) {
    vector<int> order(count);
    iota(order.begin(), order.end(), 0);
    const auto is_obeyed = [&](const vector<int>& rule) {
        return ranges::find(order, rule[1]) < ranges::find(order, rule[0]);
    };
    set<vector<int>> valid;
    do {
        if (ranges::all_of(pairs, is_obeyed)) {
            valid.insert(order);
        }
    } while (ranges::next_permutation(order).found);
    return valid;
}

TEST(CourseScheduleII, GivesTheOnlyOrderOrNone) {
    EXPECT_EQ(order_of(1, {}), (vector{0}));
    EXPECT_EQ(order_of(3, {{0, 2}, {1, 2}, {0, 1}}), (vector{2, 1, 0}));
    EXPECT_TRUE(order_of(4, {{1, 0}, {2, 1}, {3, 2}, {1, 3}}).empty());
}

TEST(CourseScheduleII, AgreesWithTryingEveryOrder) {
    mt19937 random(210);
    for (int round = 0; round < 300; ++round) {
        const int count = 1 + (random() % 5);
        Pairs pairs;
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < count; ++b) {
                if (a != b && random() % 4 == 0) {
                    pairs.push_back({a, b});
                }
            }
        }
        const set<vector<int>> valid = all_valid_orders(count, pairs);
        const vector<int> order = order_of(count, pairs);
        ASSERT_TRUE(valid.empty() ? order.empty() : valid.contains(order)) << "round " << round;
    }
}

}  // namespace
