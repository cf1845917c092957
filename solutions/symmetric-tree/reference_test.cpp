#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

TreeNode* mirror_image(deque<TreeNode>& nodes, const TreeNode* node) {
    if (node == nullptr) {
        return nullptr;
    }
    TreeNode* left = mirror_image(nodes, node->right);
    TreeNode* right = mirror_image(nodes, node->left);
    return &nodes.emplace_back(node->val, left, right);
}

TEST(SymmetricTree, GivesTheKnownAnswers) {
    TreeNode leaf(8);
    TreeNode other_leaf(8);
    TreeNode left(-3, nullptr, &leaf);
    TreeNode right(-3, &other_leaf, nullptr);
    TreeNode root(6, &left, &right);
    EXPECT_TRUE(reference::Solution().isSymmetric(&root));
    EXPECT_TRUE(reference::Solution().isSymmetric(&leaf));
    EXPECT_FALSE(reference::Solution().isSymmetric(&left));
    swap(right.left, right.right);
    EXPECT_FALSE(reference::Solution().isSymmetric(&root));
}

TEST(SymmetricTree, AgreesWithAMirroredCopy) {
    mt19937 random(101);
    for (int round = 0; round < 500; ++round) {
        deque<TreeNode> nodes;
        TreeNode* left = random_tree(nodes, random, random() % 8, 0, 1);
        TreeNode root(0, left, mirror_image(nodes, left));
        if (!nodes.empty()) {
            TreeNode& changed = nodes[random() % nodes.size()];
            if (round % 3 == 1) {
                ++changed.val;
            } else if (round % 3 == 2) {
                swap(changed.left, changed.right);
            }
        }
        ASSERT_EQ(reference::Solution().isSymmetric(&root),
                  written(&root) == written(mirror_image(nodes, &root)));
    }
}

}  // namespace
