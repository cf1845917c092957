#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> swapped(const vector<int>& values) {
    deque<ListNode> nodes;
    return values_of(reference::Solution().swapPairs(list_of(nodes, values)));
}

TEST(SwapNodesInPairs, GivesTheKnownValues) {
    EXPECT_EQ(swapped({}), vector<int>{});
    EXPECT_EQ(swapped({7}), (vector{7}));
    EXPECT_EQ(swapped({8, 3, 6, 1, 9, 40}), (vector{3, 8, 1, 6, 40, 9}));
    EXPECT_EQ(swapped({5, 20, 7, 11, 2}), (vector{20, 5, 11, 7, 2}));
}

TEST(SwapNodesInPairs, MovesNodesAndNotValues) {
    ListNode second(9);
    ListNode first(4, &second);
    EXPECT_EQ(reference::Solution().swapPairs(&first), &second);
    EXPECT_EQ(second.next, &first);
    EXPECT_EQ(first.next, nullptr);
}

TEST(SwapNodesInPairs, AgreesWithSwapsInAnArray) {
    mt19937 random(24);
    for (int length = 0; length <= 100; ++length) {
        vector<int> values(length);
        ranges::generate(values, [&] { return uniform_int_distribution(0, 100)(random); });
        vector<int> expected = values;
        for (int i = 1; i < length; i += 2) {
            swap(expected[i - 1], expected[i]);
        }
        ASSERT_EQ(swapped(values), expected);
    }
}

}  // namespace
