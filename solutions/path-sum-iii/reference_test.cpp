#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

int paths_in_chain(const vector<int>& values, int target) {
    deque<TreeNode> nodes;
    TreeNode* root = nullptr;
    for (const int value : values) {
        root = &nodes.emplace_back(value, root, nullptr);
    }
    return reference::Solution().pathSum(root, target);
}

int paths_from(const TreeNode* node, int wanted) {
    if (node == nullptr) {
        return 0;
    }
    const int rest = wanted - node->val;
    return (rest == 0 ? 1 : 0) + paths_from(node->left, rest) + paths_from(node->right, rest);
}

TEST(PathSumIII, GivesTheKnownCounts) {
    EXPECT_EQ(paths_in_chain({}, 0), 0);
    EXPECT_EQ(paths_in_chain({7}, 0), 0);
    EXPECT_EQ(paths_in_chain({-2, 2, 3}, 3), 2);
    EXPECT_EQ(paths_in_chain(vector(100, 0), 0), 5050);
}

TEST(PathSumIII, DoesNotWrapRoundIn32Bits) {
    const int large = 900'000'000;
    EXPECT_EQ(paths_in_chain({large, large, large, large, 694'967'301}, 5), 0);
    EXPECT_EQ(paths_in_chain({large, large, large, 5, -large, -large, -large}, 5), 4);
}

TEST(PathSumIII, AgreesWithAWalkFromEveryNode) {
    mt19937 random(437);
    for (int round = 0; round < 400; ++round) {
        deque<TreeNode> nodes;
        TreeNode* root = random_tree(nodes, random, round % 20, -2, 2);
        const int target = uniform_int_distribution(-3, 3)(random);
        int expected = 0;
        for (const TreeNode& start : nodes) {
            expected += paths_from(&start, target);
        }
        ASSERT_EQ(reference::Solution().pathSum(root, target), expected) << written(root);
    }
}

}  // namespace
