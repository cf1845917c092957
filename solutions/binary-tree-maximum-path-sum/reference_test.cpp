#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TreeNode* random_tree(deque<TreeNode>& nodes, mt19937& random, int count) {
    if (count == 0) {
        return nullptr;
    }
    const int on_left = random() % count;
    TreeNode* left = random_tree(nodes, random, on_left);
    TreeNode* right = random_tree(nodes, random, count - 1 - on_left);
    return &nodes.emplace_back(static_cast<int>(random() % 19) - 10, left, right);
}

// The best sum of a path that starts at `node` and does not step to `previous`.
int best_from(const deque<TreeNode>& nodes, const TreeNode& node, const TreeNode* previous) {
    int rest = 0;
    for (const TreeNode& next : nodes) {
        const bool is_child = node.left == &next || node.right == &next;
        const bool is_parent = next.left == &node || next.right == &node;
        if ((is_child || is_parent) && &next != previous) {
            rest = max(rest, best_from(nodes, next, &node));
        }
    }
    return node.val + rest;
}

TEST(BinaryTreeMaximumPathSum, GivesTheKnownSums) {
    TreeNode first(8);
    TreeNode second(-1);
    TreeNode fork(4, &first, &second);
    TreeNode root(-9, &fork, nullptr);
    EXPECT_EQ(reference::Solution().maxPathSum(&root), 12);
    EXPECT_EQ(reference::Solution().maxPathSum(&second), -1);
    second.val = 5;
    root.val = 2;
    EXPECT_EQ(reference::Solution().maxPathSum(&root), 17);
}

TEST(BinaryTreeMaximumPathSum, AgreesWithTryingEveryPath) {
    mt19937 random(124);
    for (int round = 0; round < 300; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, 1 + (round % 12));
        int best = INT_MIN;
        for (const TreeNode& start : nodes) {
            best = max(best, best_from(nodes, start, nullptr));
        }
        ASSERT_EQ(reference::Solution().maxPathSum(root), best);
    }
}

}  // namespace
