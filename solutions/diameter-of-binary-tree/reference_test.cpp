#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

// The most edges on a path that starts at `node` and does not step to `previous`.
int longest_from(const deque<TreeNode>& nodes, const TreeNode& node, const TreeNode* previous) {
    int longest = 0;
    for (const TreeNode& next : nodes) {
        const bool is_child = node.left == &next || node.right == &next;
        const bool is_parent = next.left == &node || next.right == &node;
        if ((is_child || is_parent) && &next != previous) {
            longest = max(longest, 1 + longest_from(nodes, next, &node));
        }
    }
    return longest;
}

TEST(DiameterOfBinaryTree, GivesTheKnownLengths) {
    TreeNode first(0);
    TreeNode second(6);
    TreeNode left(7, &first, nullptr);
    TreeNode right(1, nullptr, &second);
    TreeNode bend(9, &left, &right);
    TreeNode root(4, nullptr, &bend);
    EXPECT_EQ(reference::Solution().diameterOfBinaryTree(&root), 4);
    EXPECT_EQ(reference::Solution().diameterOfBinaryTree(&left), 1);
    EXPECT_EQ(reference::Solution().diameterOfBinaryTree(&first), 0);
}

TEST(DiameterOfBinaryTree, AgreesWithTryingEveryPath) {
    mt19937 random(543);
    for (int round = 0; round < 300; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, 1 + (round % 15), 0, 1);
        int longest = 0;
        for (const TreeNode& start : nodes) {
            longest = max(longest, longest_from(nodes, start, nullptr));
        }
        ASSERT_EQ(reference::Solution().diameterOfBinaryTree(root), longest);
    }
}

}  // namespace
