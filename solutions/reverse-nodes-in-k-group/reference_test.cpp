#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> regrouped(const vector<int>& values, int k) {
    deque<ListNode> nodes;
    return values_of(reference::Solution().reverseKGroup(list_of(nodes, values), k));
}

TEST(ReverseNodesInKGroup, GivesTheKnownValues) {
    EXPECT_EQ(regrouped({10, 20, 30, 40, 50, 60, 70, 80}, 3),
              (vector{30, 20, 10, 60, 50, 40, 70, 80}));
    EXPECT_EQ(regrouped({6, 0, 9}, 1), (vector{6, 0, 9}));
    EXPECT_EQ(regrouped({6, 0, 9}, 3), (vector{9, 0, 6}));
}

TEST(ReverseNodesInKGroup, MovesNodesAndNotValues) {
    ListNode second(9);
    ListNode first(4, &second);
    EXPECT_EQ(reference::Solution().reverseKGroup(&first, 2), &second);
    EXPECT_EQ(second.next, &first);
    EXPECT_EQ(first.next, nullptr);
}

TEST(ReverseNodesInKGroup, AgreesWithReversalsInAnArray) {
    mt19937 random(25);
    for (int length = 1; length <= 30; ++length) {
        for (int k = 1; k <= length; ++k) {
            vector<int> values(length);
            ranges::generate(values, [&] { return uniform_int_distribution(0, 20)(random); });
            vector<int> expected = values;
            for (int start = 0; start + k <= length; start += k) {
                reverse(expected.begin() + start, expected.begin() + start + k);
            }
            ASSERT_EQ(regrouped(values, k), expected);
        }
    }
}

}  // namespace
