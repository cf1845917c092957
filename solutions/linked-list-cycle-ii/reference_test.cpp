#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// The index of the returned node, or -1 for null. All the nodes hold one value.
template <class Solver>
ptrdiff_t entry_of(int length, int pos) {
    vector<ListNode> nodes(length);
    for (int i = 1; i < length; ++i) {
        nodes[i - 1].next = &nodes[i];
    }
    if (pos >= 0) {
        nodes.back().next = &nodes[pos];
    }
    const ListNode* entry = Solver().detectCycle(nodes.empty() ? nullptr : nodes.data());
    return entry == nullptr ? -1 : entry - nodes.data();
}

TEST(LinkedListCycleII, GivesTheKnownAnswers) {
    EXPECT_EQ(entry_of<reference::Solution>(0, -1), -1);
    EXPECT_EQ(entry_of<reference::Solution>(3, -1), -1);
    EXPECT_EQ(entry_of<reference::Solution>(1, 0), 0);
    EXPECT_EQ(entry_of<reference::Solution>(6, 2), 2);
}

TEST(LinkedListCycleII, AgreesWithASetOfNodes) {
    for (int length = 0; length <= 30; ++length) {
        for (int pos = -1; pos < length; ++pos) {
            ASSERT_EQ(entry_of<reference::Solution>(length, pos),
                      entry_of<brute::Solution>(length, pos))
                << "length = " << length << ", pos = " << pos;
        }
    }
}

}  // namespace
