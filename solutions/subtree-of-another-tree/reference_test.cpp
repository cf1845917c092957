#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

// The brackets pair up, so one tree's text can occur in another's only as a subtree.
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
        TreeNode* root = random_tree(nodes, random, 1 + (round % 15), 0, 1);
        TreeNode* part = random_tree(nodes, random, 1 + (round % 4), 0, 1);
        ASSERT_EQ(reference::Solution().isSubtree(root, part),
                  written(root).find(written(part)) != string::npos)
            << written(root) << " and " << written(part);
    }
}

}  // namespace
