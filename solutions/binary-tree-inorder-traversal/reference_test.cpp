#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(BinaryTreeInorderTraversal, GivesTheKnownOrders) {
    TreeNode inner_left(12);
    TreeNode inner_right(7);
    TreeNode left(3, nullptr, &inner_left);
    TreeNode right(-5, &inner_right, nullptr);
    TreeNode root(8, &left, &right);
    EXPECT_EQ(reference::Solution().inorderTraversal(&root), (vector{3, 12, 8, 7, -5}));
    EXPECT_EQ(reference::Solution().inorderTraversal(&right), (vector{7, -5}));
    EXPECT_TRUE(reference::Solution().inorderTraversal(nullptr).empty());
}

TEST(BinaryTreeInorderTraversal, SortsTheValuesOfASearchTree) {
    mt19937 random(94);
    for (int round = 0; round < 50; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = nullptr;
        vector<int> values;
        while (nodes.size() < 20) {
            const int value = uniform_int_distribution(-15, 15)(random);
            TreeNode** place = &root;
            while (*place != nullptr) {
                place = value < (*place)->val ? &(*place)->left : &(*place)->right;
            }
            *place = &nodes.emplace_back(value);
            values.insert(ranges::upper_bound(values, value), value);
            ASSERT_EQ(reference::Solution().inorderTraversal(root), values);
        }
    }
}

}  // namespace
