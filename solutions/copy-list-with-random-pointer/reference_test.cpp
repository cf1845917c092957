#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// Each node's value, and the index that its random pointer leads to, or -1.
using Entries = vector<pair<int, int>>;

// Copies the list, checks that the copy has nodes of its own, and reads it back.
template <class Solver>
Entries copied(const Entries& entries) {
    vector<Node> originals(entries.size());
    for (size_t i = 0; i < entries.size(); ++i) {
        originals[i].val = entries[i].first;
        originals[i].next = i + 1 < entries.size() ? &originals[i + 1] : nullptr;
        originals[i].random = entries[i].second < 0 ? nullptr : &originals[entries[i].second];
    }
    vector<Node*> copies;
    Node* head = entries.empty() ? nullptr : originals.data();
    for (Node* node = Solver().copyRandomList(head); node != nullptr; node = node->next) {
        if (node == &originals.at(copies.size())) {
            ADD_FAILURE() << "node " << copies.size() << " is the original";
            return {};
        }
        copies.push_back(node);
    }
    Entries result;
    for (const Node* node : copies) {
        const auto index = ranges::find(copies, node->random) - copies.begin();
        result.emplace_back(node->val, node->random == nullptr ? -1 : index);
    }
    for (const Node* node : copies) {
        delete node;
    }
    return result;
}

TEST(CopyListWithRandomPointer, CopiesKnownLists) {
    for (const Entries& entries : {Entries{}, Entries{{1, 0}}, Entries{{5, 1}, {5, 1}, {5, 0}},
                                   Entries{{4, 2}, {9, -1}, {6, 0}, {2, 1}}}) {
        EXPECT_EQ(copied<reference::Solution>(entries), entries);
    }
}

TEST(CopyListWithRandomPointer, AgreesWithASearchForEachTarget) {
    mt19937 random(138);
    for (int round = 0; round < 300; ++round) {
        Entries entries(random() % 9);
        for (auto& [value, target] : entries) {
            value = static_cast<int>(random() % 3);
            target = static_cast<int>(random() % (entries.size() + 1)) - 1;
        }
        ASSERT_EQ(copied<reference::Solution>(entries), copied<brute::Solution>(entries));
    }
}

}  // namespace
