#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

// It asks the search tree that inserting the values in order gives.
int kth(const vector<int>& values, int k) {
    deque<TreeNode> nodes;
    TreeNode* root = nullptr;
    for (const int value : values) {
        TreeNode** place = &root;
        while (*place != nullptr) {
            place = value < (*place)->val ? &(*place)->left : &(*place)->right;
        }
        *place = &nodes.emplace_back(value);
    }
    return reference::Solution().kthSmallest(root, k);
}

TEST(KthSmallestElementInABst, GivesTheKnownValues) {
    EXPECT_EQ(kth({40, 15, 62, 9, 28, 70, 21}, 3), 21);
    EXPECT_EQ(kth({0, 8, 5}, 3), 8);
    EXPECT_EQ(kth({8, 0}, 1), 0);
}

TEST(KthSmallestElementInABst, AgreesWithTheSortedValues) {
    mt19937 random(230);
    for (int round = 0; round < 100; ++round) {
        vector<int> sorted(1 + (random() % 12));
        iota(sorted.begin(), sorted.end(), round);
        vector<int> values = sorted;
        ranges::shuffle(values, random);
        for (int k = 1; k <= ssize(values); ++k) {
            ASSERT_EQ(kth(values, k), sorted[k - 1]) << testing::PrintToString(values);
        }
    }
}

}  // namespace
