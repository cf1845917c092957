#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

void add_in_preorder(const TreeNode* node, vector<const TreeNode*>& order) {
    if (node != nullptr) {
        order.push_back(node);
        add_in_preorder(node->left, order);
        add_in_preorder(node->right, order);
    }
}

TEST(FlattenBinaryTreeToLinkedList, GivesTheKnownChain) {
    TreeNode six(6);
    TreeNode nine(9);
    TreeNode left(3, nullptr, &six);
    TreeNode right(-5, &nine, nullptr);
    TreeNode root(8, &left, &right);
    reference::Solution().flatten(&root);
    EXPECT_EQ(written(&root), "(8(3(6(-5(9)))))");
}

TEST(FlattenBinaryTreeToLinkedList, LinksTheSameNodesInPreorder) {
    mt19937 random(114);
    for (int round = 0; round < 400; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, round % 20, -2, 2);
        vector<const TreeNode*> order;
        add_in_preorder(root, order);
        reference::Solution().flatten(root);
        const TreeNode* node = root;
        for (const TreeNode* expected : order) {
            ASSERT_EQ(node, expected);
            ASSERT_EQ(expected->left, nullptr);
            node = expected->right;
        }
        ASSERT_EQ(node, nullptr);
    }
}

}  // namespace
