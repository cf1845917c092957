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

vector<int> without(const vector<int>& values, int n) {
    deque<ListNode> nodes;
    return values_of(reference::Solution().removeNthFromEnd(list_of(nodes, values), n));
}

TEST(RemoveNthNodeFromEndOfList, GivesTheKnownLists) {
    EXPECT_EQ(without({7, 20, 7, 15, 9, 31}, 4), (vector{7, 20, 15, 9, 31}));
    EXPECT_EQ(without({12, 50, 8}, 3), (vector{50, 8}));
    EXPECT_TRUE(without({6}, 1).empty());
}

TEST(RemoveNthNodeFromEndOfList, AgreesWithErasingFromAVector) {
    mt19937 random(19);
    for (int round = 0; round < 300; ++round) {
        vector<int> values(1 + (random() % 10));
        ranges::generate(values, [&] { return random() % 9; });
        const int n = 1 + (random() % values.size());
        vector<int> rest = values;
        rest.erase(rest.end() - n);
        ASSERT_EQ(without(values, n), rest);
    }
}

}  // namespace
