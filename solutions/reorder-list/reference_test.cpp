#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// The nodes' old indices, in their new order. A cycle shows as one index too many.
template <class Solver>
vector<int> new_order(const vector<int>& values) {
    vector<ListNode> nodes(values.begin(), values.end());
    for (size_t i = 1; i < nodes.size(); ++i) {
        nodes[i - 1].next = &nodes[i];
    }
    Solver().reorderList(nodes.data());
    vector<int> order;
    for (const ListNode* node = nodes.data(); node != nullptr && order.size() <= nodes.size();
         node = node->next) {
        order.push_back(static_cast<int>(node - nodes.data()));
    }
    return order;
}

TEST(ReorderList, RelinksTheNodesFromBothEnds) {
    EXPECT_EQ(new_order<reference::Solution>({7}), (vector{0}));
    EXPECT_EQ(new_order<reference::Solution>({7, 3}), (vector{0, 1}));
    EXPECT_EQ(new_order<reference::Solution>({7, 3, 9, 3, 8}), (vector{0, 4, 1, 3, 2}));
    EXPECT_EQ(new_order<reference::Solution>({1, 1, 1, 1, 1, 1}), (vector{0, 5, 1, 4, 2, 3}));
}

TEST(ReorderList, AgreesWithADoubleEndedQueue) {
    mt19937 random(143);
    for (int length = 1; length <= 100; ++length) {
        vector<int> values(length);
        ranges::generate(values, [&] { return 1 + static_cast<int>(random() % 9); });
        ASSERT_EQ(new_order<reference::Solution>(values), new_order<brute::Solution>(values));
    }
}

}  // namespace
