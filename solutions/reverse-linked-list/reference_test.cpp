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

vector<int> reversed(const vector<int>& values) {
    deque<ListNode> nodes;
    return values_of(reference::Solution().reverseList(list_of(nodes, values)));
}

TEST(ReverseLinkedList, GivesTheKnownLists) {
    EXPECT_EQ(reversed({8, -2, 6, 6}), (vector{6, 6, -2, 8}));
    EXPECT_EQ(reversed({40}), vector{40});
    EXPECT_TRUE(reversed({}).empty());
}

TEST(ReverseLinkedList, AgreesWithReversingAVector) {
    mt19937 random(206);
    for (int round = 0; round < 200; ++round) {
        vector<int> values(random() % 12);
        ranges::generate(values, [&] { return random() % 9; });
        ASSERT_EQ(reversed(values), vector<int>(values.rbegin(), values.rend()));
    }
}

}  // namespace
