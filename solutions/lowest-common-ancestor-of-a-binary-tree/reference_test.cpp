#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

bool holds(const TreeNode* node, const TreeNode* wanted) {
    return node != nullptr &&
           (node == wanted || holds(node->left, wanted) || holds(node->right, wanted));
}

const TreeNode* lowest_that_holds(const TreeNode* node, const TreeNode* p, const TreeNode* q) {
    for (const TreeNode* child : {node->left, node->right}) {
        if (child != nullptr && holds(child, p) && holds(child, q)) {
            return lowest_that_holds(child, p, q);
        }
    }
    return node;
}

TEST(LowestCommonAncestorOfABinaryTree, GivesTheKnownAnswers) {
    TreeNode first(9);
    TreeNode second(25);
    TreeNode fork(40, &first, &second);
    TreeNode uncle(-3);
    TreeNode root(12, &fork, &uncle);
    reference::Solution solution;
    EXPECT_EQ(solution.lowestCommonAncestor(&root, &second, &first), &fork);
    EXPECT_EQ(solution.lowestCommonAncestor(&root, &second, &fork), &fork);
    EXPECT_EQ(solution.lowestCommonAncestor(&root, &first, &uncle), &root);
}

TEST(LowestCommonAncestorOfABinaryTree, AgreesWithASearchAtEachLevel) {
    mt19937 random(236);
    for (int round = 0; round < 100; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, 2 + (round % 12), -1000, 1000);
        for (TreeNode& p : nodes) {
            for (TreeNode& q : nodes) {
                ASSERT_EQ(reference::Solution().lowestCommonAncestor(root, &p, &q),
                          lowest_that_holds(root, &p, &q))
                    << written(root) << ", p = " << p.val << ", q = " << q.val;
            }
        }
    }
}

}  // namespace
