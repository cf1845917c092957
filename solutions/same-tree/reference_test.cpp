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

string written(const TreeNode* node) {
    if (node == nullptr) {
        return "";
    }
    return "(" + written(node->left) + to_string(node->val) + written(node->right) + ")";
}

TEST(SameTree, GivesTheKnownAnswers) {
    TreeNode leaf(5);
    TreeNode twin(5);
    TreeNode on_left(7, &leaf, nullptr);
    TreeNode also_on_left(7, &twin, nullptr);
    TreeNode on_right(7, nullptr, &twin);
    EXPECT_TRUE(reference::Solution().isSameTree(&on_left, &also_on_left));
    EXPECT_FALSE(reference::Solution().isSameTree(&on_left, &on_right));
    EXPECT_FALSE(reference::Solution().isSameTree(nullptr, &leaf));
    EXPECT_TRUE(reference::Solution().isSameTree(nullptr, nullptr));
}

TEST(SameTree, AgreesWithComparingTexts) {
    mt19937 random(100);
    for (int round = 0; round < 2000; ++round) {
        deque<TreeNode> nodes;
        TreeNode* p = random_tree(nodes, random, round % 4);
        TreeNode* q = random_tree(nodes, random, random() % 4);
        ASSERT_EQ(reference::Solution().isSameTree(p, q), written(p) == written(q))
            << written(p) << " and " << written(q);
    }
}

}  // namespace
