#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

// The nodes of the reference's tree, in inorder.
using Nodes = vector<unique_ptr<TreeNode>>;

void take_in_order(TreeNode* node, Nodes& nodes) {
    if (node != nullptr) {
        take_in_order(node->left, nodes);
        nodes.emplace_back(node);
        take_in_order(node->right, nodes);
    }
}

TreeNode* built(Nodes& nodes, vector<int> nums) {
    TreeNode* root = reference::Solution().sortedArrayToBST(nums);
    take_in_order(root, nodes);
    return root;
}

int height(const TreeNode* node) {
    return node == nullptr ? 0 : 1 + max(height(node->left), height(node->right));
}

TEST(ConvertSortedArrayToBinarySearchTree, GivesTheKnownTrees) {
    Nodes nodes;
    EXPECT_EQ(written(built(nodes, {0})), "(0)");
    EXPECT_EQ(written(built(nodes, {20, 30, 50})), "((20)30(50))");
    EXPECT_EQ(written(built(nodes, {-7, -2, 4, 8, 15})), "(((-7)-2)4((8)15))");
}

TEST(ConvertSortedArrayToBinarySearchTree, MeetsTheDefinitionAtEveryNode) {
    mt19937 random(108);
    for (int length = 1; length <= 130; ++length) {
        vector<int> nums{-100};
        while (ssize(nums) < length) {
            nums.push_back(nums.back() + uniform_int_distribution(1, 9)(random));
        }
        Nodes nodes;
        built(nodes, nums);
        vector<int> values;
        for (const auto& node : nodes) {
            values.push_back(node->val);
            ASSERT_LE(abs(height(node->left) - height(node->right)), 1) << length;
        }
        ASSERT_EQ(values, nums);
    }
}

}  // namespace
