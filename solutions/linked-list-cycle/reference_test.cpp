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
bool finds_cycle(const vector<int>& values, int pos) {
    vector<ListNode> nodes(values.begin(), values.end());
    for (size_t i = 1; i < nodes.size(); ++i) {
        nodes[i - 1].next = &nodes[i];
    }
    if (pos >= 0) {
        nodes.back().next = &nodes[pos];
    }
    return Solver().hasCycle(nodes.empty() ? nullptr : nodes.data());
}

TEST(LinkedListCycle, GivesTheKnownAnswers) {
    EXPECT_FALSE(finds_cycle<reference::Solution>({}, -1));
    EXPECT_FALSE(finds_cycle<reference::Solution>({6}, -1));
    EXPECT_FALSE(finds_cycle<reference::Solution>({4, 7, 4, 7}, -1));
    EXPECT_TRUE(finds_cycle<reference::Solution>({6}, 0));
    EXPECT_TRUE(finds_cycle<reference::Solution>({8, 5, -2, 6, 9}, 2));
}

TEST(LinkedListCycle, AgreesWithASetOfNodes) {
    mt19937 random(141);
    for (int length = 0; length <= 30; ++length) {
        vector<int> values(length);
        ranges::generate(values, [&] { return static_cast<int>(random() % 3); });
        for (int pos = -1; pos < length; ++pos) {
            ASSERT_EQ(finds_cycle<reference::Solution>(values, pos),
                      finds_cycle<brute::Solution>(values, pos))
                << "length = " << length << ", pos = " << pos;
        }
    }
}

}  // namespace
