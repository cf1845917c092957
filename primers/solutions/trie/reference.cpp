// Idea: each node of a trie counts the words that pass through it, so a prefix needs one walk.
// Time O(1) for each letter of the input, space O(1) for each letter of the words.
class Solution {
public:
    vector<int> countByPrefix(vector<string>& words, vector<string>& prefixes) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (const char letter : word) {
                unique_ptr<TrieNode>& child = node->children[letter - 'a'];
                if (child == nullptr) {  // Adding makes a missing child.
                    child = make_unique<TrieNode>();
                }
                node = child.get();
                ++node->count;  // What does a word leave there?
            }
        }

        vector<int> answers;
        for (const string& prefix : prefixes) {
            const TrieNode* node = &root;
            for (const char letter : prefix) {
                node = node->children[letter - 'a'].get();
                if (node == nullptr) {  // Asking stops at a missing child.
                    break;
                }
            }
            answers.push_back(node == nullptr ? 0 : node->count);  // What does the node tell us?
        }
        return answers;
    }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        int count = 0;  // What does a node store?
    };
};
