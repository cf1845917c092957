#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// A random shape that holds `values` from left to right.
TreeNode* random_tree(deque<TreeNode>& nodes, mt19937& random, span<const int> values) {
    if (values.empty()) {
        return nullptr;
    }
    const size_t root = random() % values.size();
    TreeNode* left = random_tree(nodes, random, values.first(root));
    TreeNode* right = random_tree(nodes, random, values.subspan(root + 1));
    return &nodes.emplace_back(values[root], left, right);
}

TEST(ValidateBinarySearchTree, GivesTheKnownAnswers) {
    TreeNode leaf(14);
    TreeNode left(INT_MIN, nullptr, &leaf);
    TreeNode right(INT_MAX);
    TreeNode root(20, &left, &right);
    EXPECT_TRUE(reference::Solution().isValidBST(&root));
    leaf.val = 20;
    EXPECT_FALSE(reference::Solution().isValidBST(&root));
    leaf.val = 24;
    EXPECT_FALSE(reference::Solution().isValidBST(&root));
}

TEST(ValidateBinarySearchTree, AgreesWithTheDefinition) {
    mt19937 random(98);
    for (int round = 0; round < 500; ++round) {
        vector<int> values(1 + (random() % 10));
        iota(values.begin(), values.end(), -4);
        const int nudge = (round % 5) - 2;
        values[random() % values.size()] += nudge;
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, values);
        ASSERT_EQ(reference::Solution().isValidBST(root), brute::Solution().isValidBST(root))
            << testing::PrintToString(values);
    }
}

}  // namespace
