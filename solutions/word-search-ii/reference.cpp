// Idea: backtrack over the board and down a trie of the words together, so that one search serves
// all the words and stops where none begins with the path.
// Time O(W + m n 3^L) for words of W letters in all and at most L each, space O(W).
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (const char letter : word) {
                unique_ptr<TrieNode>& child = node->children[letter - 'a'];
                if (child == nullptr) {
                    child = make_unique<TrieNode>();
                }
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < ssize(board); ++row) {
            for (int col = 0; col < ssize(board[row]); ++col) {
                search(board, row, col, root, found);
            }
        }
        return found;
    }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        // The word that ends here, until it is found.
        const string* word = nullptr;
    };

    static constexpr char kOnPath = '#';

    static void search(vector<vector<char>>& board, int row, int col, TrieNode& parent,
                       vector<string>& found) {
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[row])) {
            return;
        }
        const char letter = board[row][col];
        if (letter == kOnPath || parent.children[letter - 'a'] == nullptr) {
            return;
        }
        TrieNode& node = *parent.children[letter - 'a'];
        if (node.word != nullptr) {
            found.push_back(*node.word);
            node.word = nullptr;
        }
        board[row][col] = kOnPath;
        search(board, row - 1, col, node, found);
        search(board, row + 1, col, node, found);
        search(board, row, col - 1, node, found);
        search(board, row, col + 1, node, found);
        board[row][col] = letter;
    }
};
