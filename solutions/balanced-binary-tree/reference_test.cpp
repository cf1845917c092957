#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

int levels(const TreeNode* node) {
    return node == nullptr ? 0 : 1 + max(levels(node->left), levels(node->right));
}

TEST(BalancedBinaryTree, GivesTheKnownAnswers) {
    TreeNode leaf(5);
    TreeNode two(6, &leaf, nullptr);
    TreeNode three(3, nullptr, &two);
    TreeNode other_leaf(2);
    TreeNode other_two(9, nullptr, &other_leaf);
    TreeNode root(4, &other_two, &three);
    EXPECT_TRUE(reference::Solution().isBalanced(nullptr));
    EXPECT_TRUE(reference::Solution().isBalanced(&two));
    EXPECT_FALSE(reference::Solution().isBalanced(&three));
    EXPECT_FALSE(reference::Solution().isBalanced(&root));
    root.right = &two;
    EXPECT_TRUE(reference::Solution().isBalanced(&root));
}

TEST(BalancedBinaryTree, AgreesWithMeasuringAtEveryNode) {
    mt19937 random(110);
    for (int round = 0; round < 1000; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, round % 12, 0, 1);
        const bool expected = ranges::all_of(nodes, [](const TreeNode& node) {
            return abs(levels(node.left) - levels(node.right)) <= 1;
        });
        ASSERT_EQ(reference::Solution().isBalanced(root), expected);
    }
}

}  // namespace
