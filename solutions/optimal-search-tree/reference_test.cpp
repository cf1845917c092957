#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// Frees the tree. Its keys must be `next_key` and those after it, from left to right.
int take_cost(const TreeNode* node, const vector<int>& weights, int depth, int& next_key) {
    if (node == nullptr) {
        return 0;
    }
    int cost = take_cost(node->left, weights, depth + 1, next_key);
    EXPECT_EQ(node->val, next_key);
    cost += weights.at(next_key++) * (depth + 1);
    cost += take_cost(node->right, weights, depth + 1, next_key);
    delete node;
    return cost;
}

// The cost of the solver's tree, and its shape.
template <class Solver>
pair<int, string> solved(vector<int> weights) {
    const TreeNode* root = Solver().optimalSearchTree(weights);
    const string shape = written(root);
    int keys = 0;
    const int cost = take_cost(root, weights, 0, keys);
    EXPECT_EQ(keys, ssize(weights));
    return {cost, shape};
}

TEST(OptimalSearchTree, BuildsTheKnownTrees) {
    EXPECT_EQ(solved<reference::Solution>({8}), pair(8, "(0)"s));
    EXPECT_EQ(solved<reference::Solution>({4, 5, 6}), pair(25, "((0)1(2))"s));
    EXPECT_EQ(solved<reference::Solution>({9, 2, 1, 4}), pair(27, "(0((1(2))3))"s));
    EXPECT_EQ(solved<reference::Solution>(vector(7, 1)), pair(17, "(((0)1(2))3((4)5(6)))"s));
}

TEST(OptimalSearchTree, AgreesWithBruteForce) {
    mt19937 random(13);
    for (int round = 0; round < 200; ++round) {
        vector<int> weights(1 + (round % 7));
        for (int& weight : weights) {
            weight = 1 + (random() % (round % 2 == 0 ? 4 : 10'000));
        }
        ASSERT_EQ(solved<reference::Solution>(weights).first,
                  solved<brute::Solution>(weights).first);
    }
}

}  // namespace
