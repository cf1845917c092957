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
    return &nodes.emplace_back(static_cast<int>(nodes.size()) * 7 % 23, left, right);
}

void traverse(const TreeNode* node, vector<int>& preorder, vector<int>& inorder) {
    if (node != nullptr) {
        preorder.push_back(node->val);
        traverse(node->left, preorder, inorder);
        inorder.push_back(node->val);
        traverse(node->right, preorder, inorder);
    }
}

string written(const TreeNode* node) {
    if (node == nullptr) {
        return "";
    }
    return "(" + written(node->left) + to_string(node->val) + written(node->right) + ")";
}

void destroy(const TreeNode* node) {
    if (node != nullptr) {
        destroy(node->left);
        destroy(node->right);
        delete node;
    }
}

string built(vector<int> preorder, vector<int> inorder) {
    const TreeNode* root = reference::Solution().buildTree(preorder, inorder);
    string text = written(root);
    destroy(root);
    return text;
}

TEST(ConstructBinaryTreeFromPreorderAndInorderTraversal, GivesTheKnownTrees) {
    EXPECT_EQ(built({8, 2, -5, 11, 6, 4}, {2, -5, 8, 6, 11, 4}), "((2(-5))8((6)11(4)))");
    EXPECT_EQ(built({10, 30}, {30, 10}), "((30)10)");
    EXPECT_EQ(built({10, 30}, {10, 30}), "(10(30))");
}

TEST(ConstructBinaryTreeFromPreorderAndInorderTraversal, RestoresTheTraversedTree) {
    mt19937 random(105);
    for (int round = 0; round < 300; ++round) {
        deque<TreeNode> nodes;
        const TreeNode* root = random_tree(nodes, random, 1 + (round % 15));
        vector<int> preorder;
        vector<int> inorder;
        traverse(root, preorder, inorder);
        ASSERT_EQ(built(preorder, inorder), written(root));
    }
}

}  // namespace
