#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

// The right subtree's view hides as much of the left subtree's as it has levels.
vector<int> overlaid(const TreeNode* node) {
    if (node == nullptr) {
        return {};
    }
    vector<int> view = overlaid(node->left);
    const vector<int> in_front = overlaid(node->right);
    view.resize(max(view.size(), in_front.size()));
    ranges::copy(in_front, view.begin());
    view.insert(view.begin(), node->val);
    return view;
}

TEST(BinaryTreeRightSideView, GivesTheKnownViews) {
    TreeNode first(7);
    TreeNode second(0);
    TreeNode left(11, &first, &second);
    TreeNode right(3);
    TreeNode root(4, &left, &right);
    EXPECT_EQ(reference::Solution().rightSideView(&root), (vector{4, 3, 0}));
    EXPECT_EQ(reference::Solution().rightSideView(&right), (vector{3}));
    EXPECT_TRUE(reference::Solution().rightSideView(nullptr).empty());
}

TEST(BinaryTreeRightSideView, AgreesWithOverlayingTheSubtrees) {
    mt19937 random(199);
    for (int round = 0; round < 300; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, round % 20, -99, 99);
        ASSERT_EQ(reference::Solution().rightSideView(root), overlaid(root));
    }
}

}  // namespace
