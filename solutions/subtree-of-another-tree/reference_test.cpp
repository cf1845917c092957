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
    return &nodes.emplace_back(random() % 2, left, right);
}

// The brackets pair up, so one tree's text can occur in another's only as a subtree.
string written(const TreeNode* node) {
    if (node == nullptr) {
        return "";
    }
    return "(" + written(node->left) + to_string(node->val) + written(node->right) + ")";
}

TEST(SubtreeOfAnotherTree, GivesTheKnownAnswers) {
    TreeNode leaf(8);
    TreeNode inner(6, nullptr, &leaf);
    TreeNode root(6, &inner, nullptr);
    TreeNode other_leaf(8);
    TreeNode whole(6, nullptr, &other_leaf);
    TreeNode cut_short(6);
    EXPECT_TRUE(reference::Solution().isSubtree(&root, &whole));
    EXPECT_TRUE(reference::Solution().isSubtree(&inner, &whole));
    EXPECT_FALSE(reference::Solution().isSubtree(&root, &cut_short));
}

TEST(SubtreeOfAnotherTree, AgreesWithSearchingTexts) {
    mt19937 random(572);
    for (int round = 0; round < 1000; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, 1 + (round % 15));
        TreeNode* part = random_tree(nodes, random, 1 + (round % 4));
        ASSERT_EQ(reference::Solution().isSubtree(root, part),
                  written(root).find(written(part)) != string::npos)
            << written(root) << " and " << written(part);
    }
}

}  // namespace
