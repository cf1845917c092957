#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

ListNode* list_of(deque<ListNode>& nodes, const vector<int>& values) {
    ListNode* head = nullptr;
    for (auto value = values.rbegin(); value != values.rend(); ++value) {
        head = &nodes.emplace_back(*value, head);
    }
    return head;
}

vector<int> values_of(const ListNode* head) {
    vector<int> values;
    for (; head != nullptr; head = head->next) {
        values.push_back(head->val);
    }
    return values;
}

vector<int> merged(const vector<int>& first, const vector<int>& second) {
    deque<ListNode> nodes;
    ListNode* list1 = list_of(nodes, first);
    ListNode* list2 = list_of(nodes, second);
    return values_of(reference::Solution().mergeTwoLists(list1, list2));
}

TEST(MergeTwoSortedLists, GivesTheKnownLists) {
    EXPECT_EQ(merged({-4, 5, 9}, {2, 5, 11, 30}), (vector{-4, 2, 5, 5, 9, 11, 30}));
    EXPECT_EQ(merged({6, 7}, {}), (vector{6, 7}));
    EXPECT_TRUE(merged({}, {}).empty());
}

TEST(MergeTwoSortedLists, AgreesWithSorting) {
    mt19937 random(21);
    for (int round = 0; round < 300; ++round) {
        vector<int> values(random() % 12);
        ranges::generate(values, [&] { return random() % 9; });
        ranges::sort(values);
        array<vector<int>, 2> parts;
        for (const int value : values) {
            parts[random() % 2].push_back(value);
        }
        ASSERT_EQ(merged(parts[0], parts[1]), values);
    }
}

}  // namespace
