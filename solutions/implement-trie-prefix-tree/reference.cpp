// Idea: one node for each prefix, with a child for each next letter and a flag where a word ends.
// Time O(L) a call for L letters, space O(1) for each letter inserted.
class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (const char letter : word) {
            unique_ptr<TrieNode>& child = node->children[letter - 'a'];
            if (child == nullptr) {
                child = make_unique<TrieNode>();
            }
            node = child.get();
        }
        node->ends_word = true;
    }

    bool search(string word) {
        const TrieNode* node = follow(word);
        return node != nullptr && node->ends_word;
    }

    bool startsWith(string prefix) { return follow(prefix) != nullptr; }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool ends_word = false;
    };

    // The node of this prefix, or null if no word has it.
    const TrieNode* follow(const string& prefix) const {
        const TrieNode* node = &root;
        for (const char letter : prefix) {
            node = node->children[letter - 'a'].get();
            if (node == nullptr) {
                break;
            }
        }
        return node;
    }

    TrieNode root;
};
