#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// The search tree that inserting the values in order gives. Its root comes first.
deque<TreeNode> search_tree(const vector<int>& values) {
    deque<TreeNode> nodes;
    TreeNode* root = nullptr;
    for (const int value : values) {
        TreeNode** place = &root;
        while (*place != nullptr) {
            place = value < (*place)->val ? &(*place)->left : &(*place)->right;
        }
        *place = &nodes.emplace_back(value);
    }
    return nodes;
}

int ancestor(const vector<int>& values, int p, int q) {
    deque<TreeNode> nodes = search_tree(values);
    const auto node_of = [&](int value) { return &*ranges::find(nodes, value, &TreeNode::val); };
    return reference::Solution().lowestCommonAncestor(&nodes.front(), node_of(p), node_of(q))->val;
}

TEST(LowestCommonAncestorOfABinarySearchTree, GivesTheKnownAnswers) {
    const vector values{20, 10, 30, 5, 14, 40, 12, 17};
    EXPECT_EQ(ancestor(values, 5, 17), 10);
    EXPECT_EQ(ancestor(values, 40, 30), 30);
    EXPECT_EQ(ancestor(values, 40, 12), 20);
    EXPECT_EQ(ancestor({-1'000'000'000, 1'000'000'000, 0}, 0, 1'000'000'000), 1'000'000'000);
}

TEST(LowestCommonAncestorOfABinarySearchTree, AgreesWithClimbingParents) {
    mt19937 random(235);
    for (int round = 0; round < 60; ++round) {
        vector<int> values(2 + (random() % 10));
        iota(values.begin(), values.end(), -5);
        ranges::shuffle(values, random);
        deque<TreeNode> nodes = search_tree(values);
        for (TreeNode& p : nodes) {
            for (TreeNode& q : nodes) {
                ASSERT_EQ(reference::Solution().lowestCommonAncestor(&nodes.front(), &p, &q),
                          brute::Solution().lowestCommonAncestor(&nodes.front(), &p, &q))
                    << testing::PrintToString(values) << ", p = " << p.val << ", q = " << q.val;
            }
        }
    }
}

}  // namespace
