#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(MaximumDepthOfBinaryTree, GivesTheKnownDepths) {
    TreeNode leaf(8);
    TreeNode turn(4, &leaf, nullptr);
    TreeNode left(-2, nullptr, &turn);
    TreeNode right(11);
    TreeNode root(6, &left, &right);
    EXPECT_EQ(reference::Solution().maxDepth(&root), 4);
    EXPECT_EQ(reference::Solution().maxDepth(&leaf), 1);
    EXPECT_EQ(reference::Solution().maxDepth(nullptr), 0);
}

TEST(MaximumDepthOfBinaryTree, AgreesWithTheDeepestInsertion) {
    mt19937 random(104);
    for (int round = 0; round < 50; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = nullptr;
        int deepest = 0;
        while (nodes.size() < 20) {
            TreeNode** place = &root;
            int depth = 1;
            for (; *place != nullptr; ++depth) {
                place = random() % 2 == 0 ? &(*place)->left : &(*place)->right;
            }
            *place = &nodes.emplace_back(0);
            deepest = max(deepest, depth);
            ASSERT_EQ(reference::Solution().maxDepth(root), deepest);
        }
    }
}

}  // namespace
