// Lists and trees for the solutions' tests. A deque owns the nodes.
#pragma once

#include <tromino/leetcode.hpp>

inline ListNode* list_of(deque<ListNode>& nodes, const vector<int>& values) {
    ListNode* head = nullptr;
    for (auto value = values.rbegin(); value != values.rend(); ++value) {
        head = &nodes.emplace_back(*value, head);
    }
    return head;
}

inline vector<int> values_of(const ListNode* head) {
    vector<int> values;
    for (; head != nullptr; head = head->next) {
        values.push_back(head->val);
    }
    return values;
}

inline TreeNode* random_tree(deque<TreeNode>& nodes, mt19937& random, int count, int low,
                             int high) {
    if (count == 0) {
        return nullptr;
    }
    const int on_left = random() % count;
    TreeNode* left = random_tree(nodes, random, on_left, low, high);
    TreeNode* right = random_tree(nodes, random, count - 1 - on_left, low, high);
    return &nodes.emplace_back(uniform_int_distribution(low, high)(random), left, right);
}

inline string written(const TreeNode* node) {
    if (node == nullptr) {
        return "";
    }
    return "(" + written(node->left) + to_string(node->val) + written(node->right) + ")";
}
