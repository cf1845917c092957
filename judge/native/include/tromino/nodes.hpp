// The node types of LeetCode's C++ environment, with each constructor that pasted code calls.
#pragma once

#include <utility>
#include <vector>

namespace tromino {

// Not explicit: pasted code converts an int to a node.
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int value = 0, TreeNode* left_child = nullptr, TreeNode* right_child = nullptr)
        : val(value), left(left_child), right(right_child) {}
};

struct Node {
    int val;
    std::vector<Node*> neighbors;
    Node(int value = 0, std::vector<Node*> adjacent = {})
        : val(value), neighbors(std::move(adjacent)) {}
};

}  // namespace tromino
