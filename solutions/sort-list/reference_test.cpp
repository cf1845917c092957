#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> sorted_values(const vector<int>& values) {
    deque<ListNode> nodes;
    return values_of(reference::Solution().sortList(list_of(nodes, values)));
}

TEST(SortList, GivesTheKnownValues) {
    EXPECT_TRUE(sorted_values({}).empty());
    EXPECT_EQ(sorted_values({9, 6, 2}), (vector{2, 6, 9}));
    EXPECT_EQ(sorted_values({30, -8, 12, 30, 0, 7}), (vector{-8, 0, 7, 12, 30, 30}));
}

TEST(SortList, KeepsEqualNodesInTheirOrder) {
    ListNode third(4);
    ListNode second(1, &third);
    ListNode first(4, &second);
    EXPECT_EQ(reference::Solution().sortList(&first), &second);
    EXPECT_EQ(second.next, &first);
    EXPECT_EQ(first.next, &third);
}

TEST(SortList, AgreesWithTheLibrarySort) {
    mt19937 random(148);
    for (int round = 0; round < 280; ++round) {
        vector<int> values(round % 70);
        ranges::generate(values, [&] { return uniform_int_distribution(-20, 20)(random); });
        vector<int> expected = values;
        ranges::sort(expected);
        ASSERT_EQ(sorted_values(values), expected);
    }
}

}  // namespace
