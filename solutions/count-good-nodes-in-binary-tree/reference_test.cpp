#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

// Adds the nodes of a subtree whose values are below `value`.
void collect_smaller(const TreeNode* node, int value, set<const TreeNode*>& smaller) {
    if (node != nullptr) {
        if (node->val < value) {
            smaller.insert(node);
        }
        collect_smaller(node->left, value, smaller);
        collect_smaller(node->right, value, smaller);
    }
}

TEST(CountGoodNodesInBinaryTree, GivesTheKnownCounts) {
    TreeNode first(-7);
    TreeNode second(0);
    TreeNode fork(-4, &first, &second);
    TreeNode root(-4, nullptr, &fork);
    EXPECT_EQ(reference::Solution().goodNodes(&root), 3);
    EXPECT_EQ(reference::Solution().goodNodes(&first), 1);
    root.val = 1;
    EXPECT_EQ(reference::Solution().goodNodes(&root), 1);
}

TEST(CountGoodNodesInBinaryTree, AgreesWithStrikingOutSmallerDescendants) {
    mt19937 random(1448);
    for (int round = 0; round < 300; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, 1 + (round % 20), -4, 4);
        set<const TreeNode*> bad;
        for (const TreeNode& node : nodes) {
            collect_smaller(&node, node.val, bad);
        }
        ASSERT_EQ(reference::Solution().goodNodes(root), ssize(nodes) - ssize(bad));
    }
}

}  // namespace
