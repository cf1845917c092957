#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

// Spells a tree as (left value right), and frees it.
string consume(TreeNode* node) {
    if (node == nullptr) {
        return ".";
    }
    const unique_ptr<TreeNode> owned(node);
    return "(" + consume(node->left) + to_string(node->val) + consume(node->right) + ")";
}

TreeNode* random_tree(mt19937& random, unsigned size) {
    if (size == 0) {
        return nullptr;
    }
    auto* node = new TreeNode(static_cast<int>(random() % 25) - 12);
    const auto left_size = static_cast<unsigned>(random() % size);
    node->left = random_tree(random, left_size);
    node->right = random_tree(random, size - 1 - left_size);
    return node;
}

template <class Coder>
string after_round_trip(TreeNode* root) {
    return consume(Coder().deserialize(Coder().serialize(root)));
}

TEST(SerializeAndDeserializeBinaryTree, RestoresKnownTrees) {
    TreeNode leaf(-1000);
    TreeNode child(-1, &leaf, nullptr);
    TreeNode root(-1, nullptr, &child);
    EXPECT_EQ(reference::Codec().serialize(&root), "-1 # -1 -1000 # # # ");
    EXPECT_EQ(after_round_trip<reference::Codec>(&root), "(.-1((.-1000.)-1.))");
    EXPECT_EQ(after_round_trip<reference::Codec>(nullptr), ".");
}

TEST(SerializeAndDeserializeBinaryTree, AgreesWithLevelOrderAndWithTheOriginal) {
    mt19937 random(297);
    for (unsigned round = 0; round < 300; ++round) {
        TreeNode* root = random_tree(random, round % 15);
        const string restored = after_round_trip<reference::Codec>(root);
        EXPECT_EQ(restored, after_round_trip<brute::Codec>(root));
        EXPECT_EQ(restored, consume(root));
    }
}

}  // namespace
