#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// The returned node's index in the first list, or -1 for null. All the nodes hold one value.
template <class Solver>
int join_of(int only_a, int only_b, int shared) {
    deque<ListNode> nodes;
    const auto prepend = [&](int count, ListNode* head) {
        for (; count > 0; --count) {
            head = &nodes.emplace_back(1, head);
        }
        return head;
    };
    ListNode* tail = prepend(shared, nullptr);
    ListNode* head_a = prepend(only_a, tail);
    const ListNode* found = Solver().getIntersectionNode(head_a, prepend(only_b, tail));
    int index = 0;
    for (const ListNode* node = head_a; node != nullptr && node != found; node = node->next) {
        ++index;
    }
    return found == nullptr ? -1 : index;
}

TEST(IntersectionOfTwoLinkedLists, GivesTheKnownAnswers) {
    EXPECT_EQ(join_of<reference::Solution>(2, 1, 2), 2);
    EXPECT_EQ(join_of<reference::Solution>(2, 2, 0), -1);
    EXPECT_EQ(join_of<reference::Solution>(0, 2, 2), 0);
    EXPECT_EQ(join_of<reference::Solution>(0, 0, 1), 0);
}

TEST(IntersectionOfTwoLinkedLists, AgreesWithASetOfNodes) {
    for (int only_a = 0; only_a <= 7; ++only_a) {
        for (int only_b = 0; only_b <= 7; ++only_b) {
            for (int shared = 0; shared <= 7; ++shared) {
                ASSERT_EQ(join_of<reference::Solution>(only_a, only_b, shared),
                          join_of<brute::Solution>(only_a, only_b, shared))
                    << only_a << " and " << only_b << " nodes, and then " << shared;
            }
        }
    }
}

}  // namespace
