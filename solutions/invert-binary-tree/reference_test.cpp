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
    return &nodes.emplace_back(random() % 9, left, right);
}

// Each node's value, by the turns that lead to it.
map<string, int> by_path(const TreeNode* node, const string& turns, const string& path = "") {
    map<string, int> values;
    if (node != nullptr) {
        values[path] = node->val;
        values.merge(by_path(node->left, turns, path + turns[0]));
        values.merge(by_path(node->right, turns, path + turns[1]));
    }
    return values;
}

TEST(InvertBinaryTree, GivesTheKnownTrees) {
    TreeNode leaf(-1);
    TreeNode left(5, &leaf, nullptr);
    TreeNode right(8);
    TreeNode root(10, &left, &right);
    EXPECT_EQ(by_path(reference::Solution().invertTree(&root), "LR"),
              (map<string, int>{{"", 10}, {"L", 8}, {"R", 5}, {"RR", -1}}));
    EXPECT_EQ(reference::Solution().invertTree(nullptr), nullptr);
}

TEST(InvertBinaryTree, AgreesWithReversingEveryTurn) {
    mt19937 random(226);
    for (int round = 0; round < 200; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, round % 12);
        const map<string, int> mirrored = by_path(root, "RL");
        ASSERT_EQ(by_path(reference::Solution().invertTree(root), "LR"), mirrored);
    }
}

}  // namespace
