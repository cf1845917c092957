#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

using Levels = vector<vector<int>>;

TreeNode* random_tree(deque<TreeNode>& nodes, mt19937& random, int count) {
    if (count == 0) {
        return nullptr;
    }
    const int on_left = random() % count;
    TreeNode* left = random_tree(nodes, random, on_left);
    TreeNode* right = random_tree(nodes, random, count - 1 - on_left);
    return &nodes.emplace_back(random() % 100, left, right);
}

void file_by_depth(const TreeNode* node, size_t depth, Levels& levels) {
    if (node != nullptr) {
        levels.resize(max(levels.size(), depth + 1));
        levels[depth].push_back(node->val);
        file_by_depth(node->left, depth + 1, levels);
        file_by_depth(node->right, depth + 1, levels);
    }
}

TEST(BinaryTreeLevelOrderTraversal, GivesTheKnownLevels) {
    TreeNode first(2);
    TreeNode second(8);
    TreeNode left(11, nullptr, &first);
    TreeNode right(-6, &second, nullptr);
    TreeNode root(4, &left, &right);
    EXPECT_EQ(reference::Solution().levelOrder(&root), (Levels{{4}, {11, -6}, {2, 8}}));
    EXPECT_TRUE(reference::Solution().levelOrder(nullptr).empty());
}

TEST(BinaryTreeLevelOrderTraversal, AgreesWithGoingDepthFirst) {
    mt19937 random(102);
    for (int round = 0; round < 300; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, round % 20);
        Levels levels;
        file_by_depth(root, 0, levels);
        ASSERT_EQ(reference::Solution().levelOrder(root), levels);
    }
}

}  // namespace
