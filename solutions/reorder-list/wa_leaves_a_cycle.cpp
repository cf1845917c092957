// Mistake: the new last node keeps its old link, which leads back into the list.
class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (ListNode* node = head; node != nullptr; node = node->next) {
            nodes.push_back(node);
        }
        for (size_t front = 0, back = nodes.size() - 1; front + 1 < back; ++front, --back) {
            nodes[front]->next = nodes[back];
            nodes[back]->next = nodes[front + 1];
        }
    }
};
