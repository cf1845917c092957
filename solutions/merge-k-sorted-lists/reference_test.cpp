#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Solver>
vector<int> merged(const vector<vector<int>>& lists) {
    deque<ListNode> nodes;
    vector<ListNode*> heads;
    for (const vector<int>& values : lists) {
        ListNode* head = nullptr;
        for (const int value : values | views::reverse) {
            head = &nodes.emplace_back(value, head);
        }
        heads.push_back(head);
    }
    // A cycle shows as one value too many.
    vector<int> result;
    for (const ListNode* node = Solver().mergeKLists(heads);
         node != nullptr && result.size() <= nodes.size(); node = node->next) {
        result.push_back(node->val);
    }
    return result;
}

TEST(MergeKSortedLists, GivesTheKnownAnswers) {
    EXPECT_EQ(merged<reference::Solution>({{2, 9}, {-3, 2, 5}, {4}}), (vector{-3, 2, 2, 4, 5, 9}));
    EXPECT_EQ(merged<reference::Solution>({{}, {0, 8}, {}}), (vector{0, 8}));
    EXPECT_TRUE(merged<reference::Solution>({}).empty());
    EXPECT_TRUE(merged<reference::Solution>(vector<vector<int>>(3)).empty());
}

TEST(MergeKSortedLists, AgreesWithSorting) {
    mt19937 random(23);
    for (int round = 0; round < 500; ++round) {
        vector<vector<int>> lists(random() % 8);
        for (vector<int>& values : lists) {
            values.resize(random() % 5);
            ranges::generate(values, [&] { return static_cast<int>(random() % 11) - 5; });
            ranges::sort(values);
        }
        ASSERT_EQ(merged<reference::Solution>(lists), merged<brute::Solution>(lists))
            << testing::PrintToString(lists);
    }
}

}  // namespace
