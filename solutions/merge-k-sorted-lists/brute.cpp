// Idea: collect all the nodes, sort them, and link them again.
// Time O(k + n log n) for k lists with n nodes in all, space O(n).
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        vector<ListNode*> nodes;
        for (ListNode* head : lists) {
            for (ListNode* node = head; node != nullptr; node = node->next) {
                nodes.push_back(node);
            }
        }
        ranges::sort(nodes, greater(), &ListNode::val);
        ListNode* merged = nullptr;
        for (ListNode* node : nodes) {
            node->next = merged;
            merged = node;
        }
        return merged;
    }
};
