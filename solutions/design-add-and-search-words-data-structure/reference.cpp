// Idea: keep the words in a trie. A letter follows one child, and a dot tries them all.
// Time O(L) to add and O(26^d L) to search, for L characters with d dots; space O(L) a word.
class WordDictionary {
public:
    void addWord(string word) {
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

    bool search(string word) { return matches(&root, word, 0); }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool ends_word = false;
    };

    static bool matches(const TrieNode* node, const string& pattern, int index) {
        if (node == nullptr) {
            return false;
        }
        if (index == ssize(pattern)) {
            return node->ends_word;
        }
        if (pattern[index] != '.') {
            return matches(node->children[pattern[index] - 'a'].get(), pattern, index + 1);
        }
        return ranges::any_of(node->children, [&](const auto& child) {
            return matches(child.get(), pattern, index + 1);
        });
    }

    TrieNode root;
};
