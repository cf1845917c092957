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

// LeetCode gives this name both to a graph's node and to that of a list with random pointers.
struct Node {
    int val;
    std::vector<Node*> neighbors;
    Node* next = nullptr;
    Node* random = nullptr;
    Node(int value = 0, std::vector<Node*> adjacent = {})
        : val(value), neighbors(std::move(adjacent)) {}
    Node(int value, Node* rest, Node* other) : val(value), next(rest), random(other) {}
};

}  // namespace tromino
